"""Work that goes on beside the inputs: tasks, worker processes and metrics."""
