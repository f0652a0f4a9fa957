FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY core core
COPY plugins plugins
COPY transports transports
RUN python -m venv --without-pip /opt/delvebot \
 && pip --python /opt/delvebot install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
# A new named volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 --no-create-home delvebot \
 && install -d -o delvebot -g delvebot -m 700 /data
COPY --from=build /opt/delvebot /opt/delvebot
ENV PATH=/opt/delvebot/bin:$PATH PYTHONUNBUFFERED=1 DELVEBOT_DATA_DIR=/data
USER 10001
WORKDIR /data
CMD ["delvebot", "run"]
