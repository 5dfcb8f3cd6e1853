FROM node:22-bookworm-slim AS build
WORKDIR /build
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
# The image holds what the npm package holds, and the locked production dependencies.
RUN npm pack \
    && mkdir /app \
    && tar -xzf faultline-*.tgz -C /app --strip-components=1 \
    && npm prune --omit=dev --ignore-scripts \
    && mv node_modules /app/

FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 FAULTLINE_DATA_DIR=/data
COPY --from=build /app /app
RUN ln -s /app/dist/cli/main.js /usr/local/bin/faultline \
    && install -d -o node -g node /data
# The image's "node" user, by number so that an orchestrator can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["faultline"]
CMD ["serve"]
