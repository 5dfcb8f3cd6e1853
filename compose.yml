# Two replicas on PostgreSQL behind port 3000. The variables come from .env; see docs/install.md.
services:
  proxy:
    image: nginx:stable-alpine
    ports: ['${PORT:-3000}:80']
    configs:
      - source: proxy
        target: /etc/nginx/conf.d/default.conf
    depends_on:
      faultline: { condition: service_healthy }
    restart: unless-stopped

  faultline:
    build: .
    deploy: { replicas: 2 }
    environment:
      APP_ID: ${APP_ID:?set it in .env}
      PRIVATE_KEY: ${PRIVATE_KEY:?set it in .env}
      WEBHOOK_SECRET: ${WEBHOOK_SECRET:?set it in .env}
      DATABASE_URL: postgres://faultline:${POSTGRES_PASSWORD:?set it in .env}@postgres/faultline
      GHE_HOST:
      GHE_PROTOCOL:
      LOG_LEVEL:
    depends_on:
      postgres: { condition: service_healthy }
    stop_grace_period: 1m
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: faultline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=faultline]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  postgres:

configs:
  proxy:
    content: |
      server {
        listen 80;
        client_max_body_size 25m;
        # Through a variable, so that nginx keeps asking Docker which replicas there are.
        resolver 127.0.0.11 valid=5s ipv6=off;
        set $$replicas http://faultline:3000;
        # A repeated delivery is harmless, so one that a replica fails goes to the other.
        proxy_next_upstream error timeout http_503 non_idempotent;
        proxy_connect_timeout 2s;
        # /metrics stays on the inner network.
        location = /api/github/webhooks { proxy_pass $$replicas; }
        location = /healthz { proxy_pass $$replicas; }
        location / { return 404; }
      }
