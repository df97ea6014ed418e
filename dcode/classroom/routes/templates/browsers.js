// Runs first on every page. It adds what Jupyter's scripts need and Safari 16.4 lacks, and tells an older
// browser that it is too old. Such a browser must be able to read this file, so it is ES5.
// biome-ignore-all lint: the modern forms that the rules ask for would not parse there
(function () {
  function add(owner, name, value) {
    if (owner && !owner[name]) {
      Object.defineProperty(owner, name, { value: value, writable: true, configurable: true });
    }
  }

  // Together these need Safari 16.4, Chrome or Edge 111, or Firefox 121. No script can stand in for them.
  function isNewEnough() {
    try {
      new RegExp("(?<=a)b");
      return (
        CSS.supports("selector(:has(*))") &&
        CSS.supports("container-type", "inline-size") &&
        CSS.supports("color", "color-mix(in srgb, red, blue)")
      );
    } catch (_) {
      return false;
    }
  }

  function sayTooOld() {
    var notice = document.createElement("div");
    notice.id = "too-old";
    notice.setAttribute("role", "alert");
    notice.style.cssText =
      "position:fixed;top:0;right:0;bottom:0;left:0;z-index:99999;overflow:auto;padding:8% 24px;" +
      "background:#fff;color:#1b1f45;font:20px/1.5 Arial,sans-serif;text-align:center";
    function write(tag, key, style) {
      var part = notice.appendChild(document.createElement(tag));
      part.style.cssText = style;
      part.textContent = document.getElementById("dcode-browsers").getAttribute("data-" + key);
    }
    write("h1", "title", "font-size:1.6em;line-height:1.2");
    write("p", "advice", "");
    write("p", "needs", "font-size:0.8em");
    write("button", "anyway", "margin-top:16px;padding:10px 24px;font:inherit");
    notice.lastChild.onclick = function () {
      document.body.removeChild(notice);
    };
    document.body.appendChild(notice);
  }

  if (!isNewEnough()) {
    if (document.body) sayTooOld();
    else document.addEventListener("DOMContentLoaded", sayTooOld);
  }

  add(window.AbortSignal, "any", function (signals) {
    var all = new AbortController();
    Array.from(signals).forEach(function (signal) {
      function follow() {
        all.abort(signal.reason);
      }
      if (signal.aborted) follow();
      else signal.addEventListener("abort", follow, { signal: all.signal });
    });
    return all.signal;
  });

  add(window.Promise, "withResolvers", function () {
    var parts = {};
    parts.promise = new this(function (resolve, reject) {
      parts.resolve = resolve;
      parts.reject = reject;
    });
    return parts;
  });

  add(window.URL, "canParse", function (address, base) {
    try {
      return Boolean(base === undefined ? new URL(address) : new URL(address, base));
    } catch (_) {
      return false;
    }
  });

  add(Element.prototype, "checkVisibility", function () {
    return this.getClientRects().length > 0;
  });

  add(window, "requestIdleCallback", function (work) {
    return setTimeout(function () {
      var end = Date.now() + 50;
      work({
        didTimeout: false,
        timeRemaining: function () {
          return Math.max(0, end - Date.now());
        },
      });
    }, 1);
  });

  add(window, "cancelIdleCallback", function (id) {
    clearTimeout(id);
  });
})();
