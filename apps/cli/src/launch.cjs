#!/usr/bin/env node
// Starts Parlour. Parsing and compiling the chunks would take longer than running them, so this
// loads each with V8's cached code. It is CommonJS because Node's ESM loader is slow to start, too.
'use strict';
const fs = require('node:fs');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

// V8 checks only the length of the source, and crashes on damaged data. So a cache starts with a
// checksum of both, and is used only if that still holds. It is padded, as V8 would copy data that
// is not aligned.
const CHECKSUM_BYTES = 8;
const checksum = (source, data) => crc32(data, crc32(source));

function readCache(file, source) {
  try {
    const cache = fs.readFileSync(file);
    const data = cache.subarray(CHECKSUM_BYTES);
    return cache.readUInt32BE() === checksum(source, data) ? data : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(file, source, script) {
  const data = script.createCachedData();
  const head = Buffer.alloc(CHECKSUM_BYTES);
  head.writeUInt32BE(checksum(source, data));
  // The program is ending anyway, and a signal now would only strand the draft.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) {
    if (process.listenerCount(signal) === 0) process.on(signal, () => undefined);
  }
  const draft = `${file}.${process.pid}`;
  try {
    fs.writeFileSync(draft, Buffer.concat([head, data]));
    fs.renameSync(draft, file);
  } catch {
    // A read-only installation or a full disk only starts a little slower.
    if (fs.existsSync(draft)) fs.unlinkSync(draft);
  }
}

// At exit a cache holds every function that has run, not only the top level.
const toCache = [];
process.once('exit', () => toCache.forEach((chunk) => writeCache(...chunk)));

function compile(filename) {
  const source = fs.readFileSync(filename);
  const cache = `${filename}.${process.version}-${process.arch}.cache`;
  const cachedData = readCache(cache, source);
  // The build wraps each chunk in a function, and escapes everything outside ASCII.
  const script = new Script(source.toString('latin1'), { filename, cachedData });
  if (!cachedData || script.cachedDataRejected || exports.isWarmingUp) {
    toCache.push([cache, source, script]);
  }
  return script.runInThisContext();
}

const loaded = new Map();

function load(name) {
  if (!name.startsWith('./')) return require(name);
  if (!loaded.has(name)) {
    const file = __dirname + name.slice(1);
    const isData = name.endsWith('.json');
    // A chunk is known before it runs, as one that it loads may import from it.
    loaded.set(name, isData ? JSON.parse(fs.readFileSync(file, 'utf8')) : {});
    if (!isData) compile(file)(loaded.get(name), load, __dirname);
  }
  return loaded.get(name);
}

// A script that is compiled by hand has no `import()` of its own.
load.import = (url) => import(url);

exports.load = load;
/** Set by the build, whose warm-up runs each add to the caches. */
exports.isWarmingUp = false;

if (require.main === module) load('./main.js');
