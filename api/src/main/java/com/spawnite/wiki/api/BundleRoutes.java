package com.spawnite.wiki.api;

import com.spawnite.wiki.api.internal.Addresses;
import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.api.internal.LoopbackServer;
import com.spawnite.wiki.api.internal.Request;
import com.spawnite.wiki.api.internal.Response;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** What a bundle's server answers. */
record BundleRoutes(WikiBundle bundle, List<String> hostOrigins) implements LoopbackServer.Handler {
  private static final String MISSING =
      "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\">"
          + "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"
          + "<link rel=\"stylesheet\" href=\"/theme/site.css\"><title>No such page</title>"
          + "<main class=\"content prose\"><h1>No such page</h1>"
          + "<p>This version of the wiki has no page at this address.</p>"
          + "<p><a href=\"/index.html\">Go to the home page, and search there</a></p></main></html>";
  private static final String NO_WORLD = "{\"entities\":{},\"tree\":[],\"machines\":{}}";

  @Override
  public boolean sharesWith(String origin) {
    return hostOrigins.contains(origin);
  }

  @Override
  public Response answer(Request request) throws IOException {
    if (!request.isRead()) {
      return Response.onlyAllows("GET, HEAD");
    }
    String path = request.path();
    return path.startsWith(Addresses.ROUTES)
        ? route(path.substring(Addresses.ROUTES.length()))
        : siteFile(path);
  }

  private Response route(String name) throws IOException {
    if (name.equals("engine") || name.startsWith("engine/")) {
      WikiBundle.Page page = bundle.pageAt(name).orElse(null);
      return Response.markdown(page == null ? null : bundle.markdownOf(page));
    }
    // A bundle holds no game, so it has no game's pages and nothing runs in it.
    if (name.startsWith("wiki/")) {
      return Response.markdown(null);
    }
    return switch (name) {
      case "wiki.json" -> Response.json(bundle.wikiJson());
      case "world.json" -> Response.json(NO_WORLD);
      default -> Response.text(404, "There is no such route.");
    };
  }

  private Response siteFile(String path) throws IOException {
    String name = Addresses.fileOf(path);
    Optional<Body> file = bundle.body(name);
    if (file.isPresent()) {
      return Response.file(200, name, file.get());
    }
    if (bundle.body(path + "/index.html").isPresent()) {
      return Response.redirect(Addresses.encode(path) + "/");
    }
    return bundle
        .pageAt(path)
        .filter(page -> !Addresses.decode(page.url()).equals(name))
        .map(page -> Response.redirect(page.url()))
        .orElseGet(() -> Response.file(404, ".html", MISSING.getBytes(StandardCharsets.UTF_8)));
  }
}
