"""What the service's benchmarks share: servers on loopback, players and meters."""
