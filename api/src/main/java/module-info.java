/** What a game or an engine links at run time. */
module com.spawnite.wiki.api {
  requires static org.jspecify;
  requires jdk.httpserver;

  exports com.spawnite.wiki.api;
}
