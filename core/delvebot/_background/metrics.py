"""What `/metrics` shows. No label holds anything that a user chose."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

MOVES = Counter("delvebot_moves", "Moves stored", ["game"], registry=REGISTRY)
GAMES = Counter("delvebot_games", "Games that ended", ["game", "how"], registry=REGISTRY)
OPEN_TABLES = Gauge(
    "delvebot_open_tables", "Lobbies and running games, over all processes", registry=REGISTRY
)
LATENCY = Histogram(
    "delvebot_input_seconds",
    "From taking an input to having stored it",
    ["network"],
    registry=REGISTRY,
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5),
)
MESSAGES = Counter(
    "delvebot_messages",
    "Messages and edits, by result: sent, rate_limited (a 429), refused or failed",
    ["network", "result"],
    registry=REGISTRY,
)
BACKLOG = Gauge(
    "delvebot_backlog_chats",
    "Chats with messages waiting, over all processes",
    ["network"],
    registry=REGISTRY,
)
SET_ASIDE = Counter(
    "delvebot_set_aside", "Inputs, tables and posts given up on", ["what"], registry=REGISTRY
)
LEADING = Gauge(
    "delvebot_leading", "1 while this process leads the network", ["network"], registry=REGISTRY
)
