# One small server: Kinward on SQLite, behind Caddy for TLS. See docs/deploying.md.
name: kinward

services:
  kinward:
    build: ..
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    env_file: [.env]
    environment:
      KINWARD_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in deploy/.env}
      KINWARD_PROXIES: 1
    logging: {driver: local} # which rotates, so that logs cannot fill the store's disk
    volumes: ["data:/data", "backups:/backups"]

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to kinward:8000
    logging: {driver: local}
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]

volumes:
  data:
  backups:
  certificates:
