# Sagetable on the internet. The settings go in .env; docs/hosts/internet.md has the steps.
name: sagetable

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  cap_drop: [ALL]
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

x-sagetable: &sagetable
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
    args:
      EXTRAS: ${SAGETABLE_EXTRAS:-postgres}
  init: true
  read_only: true
  tmpfs: [/tmp]

# Without a PostgreSQL password, the database is an SQLite file in the `games` volume.
x-database: &database
  SAGETABLE_DB: ${POSTGRES_PASSWORD:+postgresql://sagetable@postgres:5432/sagetable}
  PGPASSWORD: ${POSTGRES_PASSWORD:-}

x-after-postgres: &after-postgres
  postgres: { condition: service_healthy, required: false }

services:
  sagetable:
    <<: *sagetable
    command:
      # The lock keeps a backup from being restored under a running server.
      - flock
      - --shared
      - --no-fork
      - /var/lib/sagetable/in-use
      - sagetable
      - serve
      - --no-browser
      - --host=0.0.0.0
      - --port=7243
      - --public-url=https://${SAGETABLE_DOMAIN:?Copy .env.example to .env, and put your domain name in it.}
    environment:
      <<: *database
      # Port 7243 is not published, so visitors can come only through Caddy.
      FORWARDED_ALLOW_IPS: "*"
      SAGETABLE_STORAGE_LIMIT: ${SAGETABLE_STORAGE_LIMIT:-500}
      SAGETABLE_KEEP_ABANDONED: ${SAGETABLE_KEEP_ABANDONED:-}
      SAGETABLE_ALLOW_STUDIES: ${SAGETABLE_ALLOW_STUDIES:-false}
      SAGETABLE_METRICS: 0.0.0.0:9243
    ports: ["127.0.0.1:9243:9243"]
    volumes: ["games:/var/lib/sagetable"]
    networks: [web, database]
    depends_on: *after-postgres
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - >-
          import http.client, sys;
          server = http.client.HTTPConnection('127.0.0.1:7243', timeout=8);
          server.request('GET', '/healthz');
          answer = server.getresponse();
          sys.exit(0 if answer.status == 200 else answer.read().decode())
      interval: 30s
      timeout: 10s
      start_period: 2m

  caddy:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile.caddy
    cap_add: [NET_BIND_SERVICE]
    environment:
      SAGETABLE_DOMAIN: ${SAGETABLE_DOMAIN:-}
    # IPv4 only: Docker would hide all IPv6 visitors behind one address, with one set of limits.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    volumes: ["certificates:/var/lib/caddy"]
    networks: [web]

  backup:
    <<: *sagetable
    entrypoint: [python, /opt/sagetable/backups.py]
    command: [daily]
    environment:
      <<: *database
      SAGETABLE_BACKUPS: /backups
      SAGETABLE_BACKUPS_KEPT: ${SAGETABLE_BACKUPS_KEPT:-7}
      SAGETABLE_LOCK: /var/lib/sagetable/in-use
    volumes: ["games:/var/lib/sagetable", "backups:/backups"]
    networks: [database]
    depends_on: *after-postgres
    healthcheck:
      test: [CMD, python, /opt/sagetable/backups.py, check]
      interval: 1m
      timeout: 30s
      start_period: 5m

  postgres:
    <<: *service
    profiles: [postgres]
    image: postgres:17
    user: postgres
    environment:
      POSTGRES_USER: sagetable
      # There is no default. Without a password, PostgreSQL refuses to start.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [database]
    healthcheck:
      # By TCP, which is off while the first start sets the database up.
      test: [CMD, pg_isready, --host=127.0.0.1, --port=5432, --username=sagetable]
      interval: 10s
      start_period: 1m

networks:
  web:
  database:
    internal: true

volumes:
  games:
  backups:
  certificates:
  postgres:
