/** As a module, the example can reach nothing but the exported API. */
module tsume.example {
    requires tsume.engine;
}
