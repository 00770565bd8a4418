# cp .env.example .env, set SUPPORT_AGENT_API_KEY and POSTGRES_PASSWORD in it, then: docker compose up --build
services:
  agent:
    build: .
    command: ["serve"] # the demo shop; for yours, add "--agent", "module:attribute" and mount it at /app
    env_file: .env
    environment:
      SUPPORT_AGENT_STORE: postgresql://support@database/support
      SUPPORT_AGENT_API_KEY: ${SUPPORT_AGENT_API_KEY:?Set it in .env}
      SUPPORT_AGENT_HTTP__HOST: 0.0.0.0
      SUPPORT_AGENT_HTTP__PORT: "8000"
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/data"]
    depends_on:
      database: { condition: service_healthy }
    stop_grace_period: 130s # longer than SUPPORT_AGENT_HTTP__SHUTDOWN_SECONDS
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: support
      POSTGRES_DB: support
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the temporary server that sets the database up listens only on its socket.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "support"]
      interval: 3s
      retries: 20
    restart: unless-stopped

volumes:
  data:
  database:
