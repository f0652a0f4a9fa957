FROM python:3.13-slim AS build
ARG DELVEBOT_EXTRA_PLUGINS=""
RUN case "$DELVEBOT_EXTRA_PLUGINS" in *git+*) apt-get update && apt-get install -y git ;; esac
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY core core
COPY examples examples
COPY plugins plugins
COPY transports transports
# One install, so that a plugin gets this delvebot. -f keeps the shell off a requirement's [extras].
RUN set -f && python -m venv --without-pip /opt/delvebot \
 && pip --python /opt/delvebot install --no-cache-dir -c constraints.txt . $DELVEBOT_EXTRA_PLUGINS

FROM python:3.13-slim
# A new named volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 --no-create-home delvebot \
 && install -d -o delvebot -g delvebot -m 700 /data
COPY --from=build /opt/delvebot /opt/delvebot
ENV PATH=/opt/delvebot/bin:$PATH PYTHONUNBUFFERED=1 DELVEBOT_DATA_DIR=/data
USER 10001
WORKDIR /data
CMD ["delvebot", "run"]
