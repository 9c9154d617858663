FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY core core
RUN python -m venv /opt/oddsmith \
    && /opt/oddsmith/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home oddsmith \
    && install --directory --owner oddsmith --group oddsmith --mode 700 /data
COPY --from=build /opt/oddsmith /opt/oddsmith
ENV PATH=/opt/oddsmith/bin:$PATH \
    ODDSMITH_DATABASE=/data/oddsmith.db \
    ODDSMITH_HOST=0.0.0.0
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["oddsmith", "health"]
ENTRYPOINT ["oddsmith"]
CMD ["serve"]
