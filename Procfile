web: HOST=0.0.0.0 node --max-old-space-size=1024 scripts/web.js --serve-only
