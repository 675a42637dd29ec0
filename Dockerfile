# The collaboration server. See docs/hosting.md.
FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# Not through npm, which would put the Node that the skipped scripts were to install first on the PATH.
RUN node node_modules/electron-vite/bin/electron-vite.js build --logLevel warn

# Everything is bundled, so the image needs no node_modules.
FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/out/main out/main
RUN mkdir /data && chown node /data
USER node
ENV HOST=0.0.0.0 SCENALOOM_DATA_DIR=/data
VOLUME /data
EXPOSE 4455
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4455/health').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "out/main/scenaloom.js", "server"]
