/** What a game or an engine links at run time. */
@SuppressWarnings("module") // The generator is compiled after this module.
module com.spawnite.wiki.api {
  requires static org.jspecify;
  requires jdk.httpserver;

  exports com.spawnite.wiki.api;
  exports com.spawnite.wiki.api.internal to
      com.spawnite.wiki;
}
