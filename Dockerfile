# docker build --tag kinward .
# docker run --rm --volume kinward:/data kinward init
# docker run --volume kinward:/data --env-file kinward.env --publish 127.0.0.1:8000:8000 kinward
#
# It reads photographs and voice notes by itself. It has no Chromium, whose sandbox cannot start in
# a locked-down container, so a centre that has only a web form is rung by a person.

FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY requirements-image.lock .
RUN python -m venv /opt/kinward \
    && /opt/kinward/bin/pip install --no-deps --requirement requirements-image.lock
COPY . .
RUN /opt/kinward/bin/pip install --no-deps . && /opt/kinward/bin/pip check

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data kinward \
    && install --directory --owner kinward --group kinward --mode 700 /data /backups
COPY --from=build /opt/kinward /opt/kinward
ENV PATH=/opt/kinward/bin:$PATH KINWARD_HOME=/data
USER 10001:10001
VOLUME /data
EXPOSE 8000

# `kinward worker` has no web server: run it with --no-healthcheck.
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000, timeout=8); c.request('GET', '/api/healthz'); raise SystemExit(c.getresponse().status != 200)"]

ENTRYPOINT ["kinward"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
