// Runs before anything else, and in any browser: shows the last page while Python is still loading,
// or says that the app cannot start here.
(function () {
  var root = document.documentElement;
  var site = "battle-assistant:" + location.pathname.replace(/[^/]*$/, "");

  function whenParsed(then) {
    if (document.readyState === "loading") document.addEventListener("readystatechange", then);
    else then();
  }

  function giveUp(reason) {
    if (root.hasAttribute("data-failed")) return;
    root.setAttribute("data-failed", "");
    document.getElementById("opened-as-file").hidden = true;
    document.getElementById(reason).hidden = false;
  }

  // Nothing, if it is damaged or was drawn by another version.
  function usable(file) {
    try {
      var kept = JSON.parse(new TextDecoder().decode(file.content));
      return kept.page.html && kept.version === root.getAttribute("data-version") ? kept : null;
    } catch (error) {
      return null;
    }
  }

  function show(kept) {
    var page = document.getElementById("page");
    if (page.firstChild) return;
    page.innerHTML = kept.page.html;
    page.setAttribute("data-view", kept.page.view);
    root.lang = kept.language;
    root.setAttribute("data-theme", kept.theme);
    root.setAttribute("data-kept", "");
  }

  function readLastPage() {
    var opening = indexedDB.open(site);
    // On a first visit, the store is the worker's to make.
    opening.onupgradeneeded = function () {
      opening.transaction.abort();
    };
    opening.onerror = function (event) {
      event.preventDefault();
    };
    opening.onsuccess = function () {
      var store = opening.result.transaction("files").objectStore("files");
      store.get("/saves/last-page.json").onsuccess = function (event) {
        var kept = usable(event.target.result);
        if (kept) whenParsed(show.bind(null, kept));
      };
      opening.result.close();
    };
  }

  if (location.protocol === "file:") {
    root.setAttribute("data-file", "");
    root.setAttribute("data-failed", "");
    return;
  }

  // A browser may refuse its storage. The app says so when it needs it.
  try {
    root.style.setProperty("--text", Math.max(localStorage.getItem(site + ":textSize") / 16, 1));
    // With steps that were put aside, the database's page is out of date.
    caches.has("unsaved:" + site).then(function (isOutOfDate) {
      if (!isOutOfDate) readLastPage();
    }).catch(console.warn);
  } catch (error) {
    console.warn(error);
  }

  // By then, each script has run or failed to.
  addEventListener("load", function () {
    if (window.isSupported === false) giveUp("too-old");
    else if (!root.hasAttribute("data-running")) giveUp("not-started");
  });
})();
