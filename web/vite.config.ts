import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const compiled = (name: string) => fileURLToPath(new URL(`target/teavm/${name}`, import.meta.url));

/** The development server injects styles inline, which the policy in index.html would refuse. */
const noPolicyInDevelopment: Plugin = {
  name: "no-policy-in-development",
  apply: "serve",
  transformIndexHtml: (html) => html.replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, ""),
};

export default defineConfig({
  // Relative addresses let the site live under any path of a host.
  base: "./",
  resolve: {
    alias: {
      "tsume-engine": compiled("engine.js"),
      "tsume-coach": compiled("coach.js"),
      "tsume-campaign": compiled("campaign.js"),
      "tsume-speed": compiled("speed.js"),
      "tsume-reader": compiled("reader.js"),
      "tsume-twist": compiled("twist.js"),
      "tsume-search": compiled("search.js"),
      "tsume-backup": compiled("backup.js"),
    },
  },
  build: {
    // The READMEs and index.html name these, and old-browser.css tells them from older ones.
    target: ["safari16.4", "ios16.4", "chrome111", "edge111", "firefox125"],
    outDir: "target/dist/site",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // The policy refuses "data:" addresses.
    assetsInlineLimit: 0,
  },
  plugins: [
    noPolicyInDevelopment,
    VitePWA({
      injectRegister: false,
      // A new version waits until every tab has closed or the player asks for it; see offline.ts.
      workbox: {
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        globPatterns: ["**/*.{html,js,css,svg,png,txt}"],
        // Every route is in the hash, so any other page under the site's folder is someone else's.
        navigateFallback: null,
        // Chat apps add parameters of their own to a shared link.
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: "Tsume",
        short_name: "Tsume",
        description: "Shisen-Sho and a trainer for the Utsuro disc puzzle",
        start_url: "./",
        scope: "./",
        display: "standalone",
        theme_color: "#f6f1e6",
        background_color: "#f6f1e6",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
