/* exported startPage -- pages.js puts this file at the end of each page, and calls it there */
// This is ES5, as it must run in the browsers that cannot run the rest.

/** Safari learnt lookbehind in 16.4. Chrome and Firefox learnt these units last of what we need. */
function isNewEnough() {
  try {
    return new RegExp('(?<=a)b').test('ab') && CSS.supports('height', 'calc(1cqh + 1dvh)');
  } catch (error) {
    return false;
  }
}

function pickLanguage(messages) {
  var asked = /[?&]lang=(\w+)/.exec(location.search) || [];
  return [asked[1] || '']
    .concat(navigator.languages || navigator.language, 'en')
    .map(function (tag) {
      return tag.toLowerCase().split(/[-_]/)[0];
    })
    .filter(function (tag) {
      return Object.keys(messages).indexOf(tag) >= 0;
    })[0];
}

function append(parent, tag, text) {
  var element = parent.appendChild(document.createElement(tag));
  element.textContent = text || '';
  return element;
}

/** Puts a heading in place of the pre-rendered page, and returns what holds it. */
function announce(lang, heading) {
  document.documentElement.lang = lang;
  document.title = heading;
  document.body.textContent = '';
  var main = append(document.body, 'main');
  main.className = 'backdrop centred';
  append(main, 'h1', heading);
  return main;
}

/** Runs the site's scripts, or says why it cannot. */
function startPage(sources, messages) {
  var lang = pickLanguage(messages);
  var text = messages[lang];

  function fail() {
    var button = append(announce(lang, text.failed), 'button', text.reload);
    button.className = 'button primary';
    button.onclick = function () {
      location.reload();
    };
    button.focus();
  }

  function run() {
    sources.splice(0).forEach(function (source) {
      var script = document.createElement('script');
      script.onerror = fail;
      script.src = source;
      document.head.appendChild(script);
    });
  }

  if (!isNewEnough()) {
    append(announce(lang, text.tooOld), 'p', text.needsBrowser);
    return;
  }
  // The pre-rendered page is painted first. A hidden tab never paints, so the wait is short.
  new PerformanceObserver(run).observe({ type: 'paint', buffered: true });
  setTimeout(run, 300);
}
