# The tag is the version of playwright-core in package.json; test/unit/container/image.test.js holds them together.
FROM mcr.microsoft.com/playwright:v1.66.1-noble

LABEL org.opencontainers.image.title="pageparity" \
      org.opencontainers.image.description="Compares production pages with their test twins." \
      org.opencontainers.image.licenses="MIT"

# Playwright's image has no Mincho face, and no Noto CJK.
RUN apt-get update -q \
 && apt-get install -qy --no-install-recommends fonts-noto-cjk \
 && rm -rf /var/lib/apt/lists/*

COPY package.json /opt/pageparity/package.json
COPY dist /opt/pageparity/dist
RUN chmod +x /opt/pageparity/dist/cli.js \
 && ln -s /opt/pageparity/dist/cli.js /usr/local/bin/pageparity \
 && install -d -m 777 /work

# A home that any `--user` can write to.
ENV HOME=/tmp
USER pwuser
WORKDIR /work
ENTRYPOINT ["pageparity"]
