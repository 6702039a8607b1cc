#!/usr/bin/env node
// Starts Parlour. Parsing and compiling the bundles would take longer than running them, so this
// loads each with V8's cached code. It is CommonJS because Node's ESM loader is slow to start, too.
'use strict';
const fs = require('node:fs');
const { Script } = require('node:vm');

function readCache(file) {
  try {
    return fs.readFileSync(file);
  } catch {
    return undefined;
  }
}

function writeCache(file, script) {
  try {
    const draft = `${file}.${process.pid}`;
    fs.writeFileSync(draft, script.createCachedData());
    fs.renameSync(draft, file);
  } catch {
    // A read-only installation only starts a little slower.
  }
}

function loadBundle(filename) {
  const cache = `${filename}.${process.version}-${process.arch}.cache`;
  const cachedData = readCache(cache);
  // The build wraps each bundle in a function, and escapes everything outside ASCII.
  const script = new Script(fs.readFileSync(filename, 'latin1'), { filename, cachedData });
  // At exit the cache holds every function that has run, not only the top level.
  if (!cachedData || script.cachedDataRejected || exports.isWarmingUp) {
    process.once('exit', () => writeCache(cache, script));
  }
  const bundle = { exports: {} };
  script.runInThisContext()(bundle, load, __dirname);
  return bundle.exports;
}

const loaded = new Map();

function load(name) {
  if (!name.startsWith('./')) return require(name);
  if (!loaded.has(name)) {
    const file = __dirname + name.slice(1);
    const isData = name.endsWith('.json');
    loaded.set(name, isData ? JSON.parse(fs.readFileSync(file, 'utf8')) : loadBundle(file));
  }
  return loaded.get(name);
}

exports.load = load;
/** Set by the build, whose warm-up runs each add to the caches. */
exports.isWarmingUp = false;

if (require.main === module) load('./main.js');
