FROM python:3.13-slim AS build
RUN python -m venv /opt/venv
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY policies policies
COPY scenarios scenarios
COPY support_agent support_agent
ARG EXTRAS=http,llm,postgres
RUN /opt/venv/bin/pip install --no-cache-dir ".[${EXTRAS}]"

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home agent && install -d -o agent -g agent /data /app
COPY --from=build /opt/venv /opt/venv
# Inside the container it must listen on every interface. Publishing the port decides who reaches it.
ENV PATH=/opt/venv/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    HF_HOME=/data/models \
    SUPPORT_AGENT_STORE=sqlite:////data/support-agent.db \
    SUPPORT_AGENT_HTTP__HOST=0.0.0.0
USER 10001
# Copy or mount your agent's module here, and run: serve --agent module:attribute
WORKDIR /app
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s CMD ["support-agent", "healthcheck"]
ENTRYPOINT ["support-agent"]
CMD ["serve"]
