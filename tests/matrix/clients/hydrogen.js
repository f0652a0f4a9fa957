// The whole Hydrogen app, with its own theme. It runs in the browser.
import * as hydrogen from "hydrogen-view-sdk";

const assetPaths = {
  serviceWorker: "sw.js", // Pictures need the access token, which the worker adds.
  olm: { wasm: "olm.wasm", wasmBundle: "olm.js" },
};
const config = { defaultHomeServer: new URLSearchParams(location.search).get("homeserver") };
const platform = new hydrogen.Platform({ container: document.body, assetPaths, config });
await platform.init();

const navigation = hydrogen.createNavigation();
platform.setNavigation(navigation);
const urlRouter = hydrogen.createRouter({ navigation, history: platform.history });
urlRouter.attach();

const features = new hydrogen.FeatureSet();
const root = new hydrogen.RootViewModel({ platform, urlRouter, navigation, features });
await root.load();
platform.createAndMountRootView(root);
