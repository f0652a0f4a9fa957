"""From a chat's queue to its network: in order, merged, paced and retried."""
