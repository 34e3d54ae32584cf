// <flipside-game game="verso" seats="human,casual">: a Flipside table that fits its own height.
(() => {
  if (customElements.get("flipside-game")) return;

  // An optimiser may serve its own copy of this script, so an element's `site` comes first.
  const SCRIPTS_FOLDER = new URL("./", document.currentScript?.src || location.href).href;
  const PARAMETERS = [
    ..."game seats seed options position record puzzle study analyse view move line seat".split(" "),
    ..."caption picture lang theme speed id".split(" "),
  ];
  // Pieces want this much room, even when a table could squeeze into less.
  const LEAST_HEIGHT = 600;
  const MOST_HEIGHT = 1200;

  class FlipsideGame extends HTMLElement {
    static observedAttributes = ["site", ...PARAMETERS];
    #frame;

    connectedCallback() {
      addEventListener("message", this);
      this.#show();
    }

    disconnectedCallback() {
      removeEventListener("message", this);
    }

    attributeChangedCallback() {
      if (this.#frame) this.#show();
    }

    handleEvent({ source, data }) {
      if (source === this.#frame?.contentWindow && Number.isFinite(data?.flipsideHeight))
        this.#frame.height = Math.min(Math.max(data.flipsideHeight, LEAST_HEIGHT), MOST_HEIGHT);
    }

    #address() {
      const link = { id: this.#placeInPost(), embed: 1 };
      for (const name of PARAMETERS) if (this.hasAttribute(name)) link[name] = this.getAttribute(name);
      const pairs = Object.entries(link).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
      return `${this.#site()}#${pairs.join("&")}`;
    }

    #site() {
      const site = new URL(this.getAttribute("site") || SCRIPTS_FOLDER, document.baseURI);
      if (!/^(https?|file):$/.test(site.protocol)) throw new TypeError(`Not a site's address: ${site}`);
      site.pathname = site.pathname.replace(/\/*(index\.html)?$/, "/");
      return new URL("./", site).href;
    }

    // Keeps saves apart when the author gives no id.
    #placeInPost() {
      const index = [...this.getRootNode().querySelectorAll("flipside-game")].indexOf(this);
      return `${location.host}${location.pathname}~${index}`;
    }

    // Always a new frame: changing a frame's address would add to the post's history.
    #show() {
      this.#frame = Object.assign(document.createElement("iframe"), {
        loading: "lazy",
        src: this.#address(),
        title: this.title || this.getAttribute("caption") || "Flipside",
        height: LEAST_HEIGHT,
        allow: "clipboard-write",
      });
      this.#frame.style.cssText = "display:block;width:100%;border:0;border-radius:inherit";
      this.style.display ||= "block";
      (this.shadowRoot ?? this.attachShadow({ mode: "open" })).replaceChildren(this.#frame);
    }
  }

  customElements.define("flipside-game", FlipsideGame);
})();
