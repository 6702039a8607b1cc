web: HOST=0.0.0.0 node scripts/web.js --serve-only
