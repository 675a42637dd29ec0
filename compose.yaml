# Two server nodes on PostgreSQL and Redis, behind Caddy for TLS. See docs/hosting.md.
name: scenaloom

services:
  server:
    build: .
    restart: unless-stopped
    deploy: { replicas: 2 }
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      DATABASE_URL: postgres://scenaloom:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/scenaloom
      REDIS_URL: redis://redis
      SCENALOOM_SECRET: ${SCENALOOM_SECRET:?Set SCENALOOM_SECRET in .env}
      SCENALOOM_BEHIND_PROXY: 'true'
      SCENALOOM_PLANS: ${SCENALOOM_PLANS:-}
      SCENALOOM_OPEN_SIGNUP: ${SCENALOOM_OPEN_SIGNUP:-}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: scenaloom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      test: ['CMD', 'pg_isready', '-h', '127.0.0.1', '-U', 'scenaloom']
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    command: ['redis-server', '--save', '']

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: ['caddy', 'reverse-proxy', '--from', '${DOMAIN}', '--to', 'server:4455']
    ports: ['80:80', '443:443']
    volumes: ['certificates:/data']

volumes:
  postgres:
  certificates:
