# cp .env.example .env, add a token, then: docker compose up

x-service: &service
  restart: unless-stopped
  logging:
    driver: local  # Unlike the default, it rotates.

services:
  bot:
    <<: *service
    build: .
    command: [delvebot, run]
    env_file: .env
    # These win over .env, so that one .env serves both this file and `make run`.
    environment:
      DELVEBOT_REDIS_URL: redis://redis:6379
      DELVEBOT_DATA_DIR: /data
      DELVEBOT_MISSIONS_DIR: /missions
    volumes:
      - bot-data:/data
      - ./missions:/missions:ro
    depends_on:
      redis:
        condition: service_healthy
    healthcheck:
      test: [CMD, delvebot, health]
      interval: 30s
      timeout: 10s
      start_period: 30s
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  # It has no password, so it publishes no port: only the bot can reach it.
  redis:
    <<: *service
    image: redis:8-alpine
    # A move is acknowledged once it is in Redis, so each write must reach the disk.
    command: [redis-server, --appendonly, "yes", --appendfsync, always]
    volumes:
      - redis-data:/data
    healthcheck:
      test: [CMD, redis-cli, -e, ping]  # Without -e, "still loading" would pass.
      interval: 5s
      timeout: 3s
      start_period: 60s

volumes:
  bot-data:
  redis-data:
