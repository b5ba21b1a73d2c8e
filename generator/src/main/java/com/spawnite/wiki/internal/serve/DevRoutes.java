package com.spawnite.wiki.internal.serve;

import com.spawnite.wiki.api.World;
import com.spawnite.wiki.api.internal.Addresses;
import com.spawnite.wiki.api.internal.LoopbackServer;
import com.spawnite.wiki.api.internal.Request;
import com.spawnite.wiki.api.internal.Response;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.Worlds;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Resources;
import com.spawnite.wiki.internal.value.Json;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What the dev server answers. */
public final class DevRoutes implements LoopbackServer.Handler {
  private final LiveSite site;
  private final Actions actions;
  private final ServedPages pages;

  public DevRoutes(LiveSite site) {
    this.site = site;
    this.actions = new Actions(site);
    this.pages = new ServedPages(site, actions.token());
  }

  @Override
  public boolean sharesWith(String origin) {
    site.awaitFirstLoad();
    return site.settings().hostOrigins().contains(origin);
  }

  @Override
  public Response answer(Request request) throws IOException {
    site.awaitFirstLoad();
    String path = request.path();
    boolean isRoute = path.startsWith(Addresses.ROUTES);
    String route = isRoute ? path.substring(Addresses.ROUTES.length()) : "";
    if (route.equals("open") || route.equals("chat")) {
      return actions.take(route, request);
    }
    if (!request.isRead()) {
      return Response.onlyAllows("GET, HEAD");
    }
    // A page asks for itself in this way to read a running game's entities again.
    if (request.parameter("now") != null) {
      site.catchUp();
    }
    return isRoute ? route(route, request) : pages.file(path);
  }

  private Response route(String route, Request request) throws IOException {
    if (route.startsWith("wiki/")) {
      return Response.markdown(gamePage(new SourcePath(route)));
    }
    if (route.equals("engine") || route.startsWith("engine/")) {
      return Response.markdown(enginePage(route));
    }
    return switch (route) {
      case "wiki.json" -> {
        site.catchUp();
        yield site.wiki() == null ? notLoaded() : pages.file("wiki.json");
      }
      case "world.json" -> {
        World world = site.world();
        yield world == null ? notLoaded() : Response.json(Json.compact(Worlds.plain(world)));
      }
      case "changes" -> changes(request);
      case "live/live.js", "live/problems.js", "live/problems.css" ->
          Response.file(200, route, Resources.bytes("theme/" + route));
      default -> Response.text(404, "There is no such route.");
    };
  }

  private @Nullable String gamePage(SourcePath address) {
    Wiki wiki = site.wiki();
    SourcePath path = wiki == null ? address : PagePaths.file(wiki.primary(), address);
    return path.isMarkdown() && !site.settings().excludes(path)
        ? markdownOnDisk(site.folder(), path)
        : null;
  }

  private @Nullable String enginePage(String route) {
    // The manual of an engine's source folder may have gained the page a moment ago.
    site.catchUpWithFiles();
    PageNode page = pages.pageAt(route);
    if (page == null || !page.source().isEngine()) {
      return null;
    }
    FileTree files = page.source().files();
    Path folder = page.source().isEditable() ? files.onDisk(SourcePath.ROOT) : null;
    return folder == null
        ? TextDecoder.read(files, page.written())
        : markdownOnDisk(folder, page.written());
  }

  private @Nullable String markdownOnDisk(Path folder, SourcePath path) {
    boolean expected = site.inputs().had(NativePaths.resolve(folder, path.value()));
    byte[] bytes = Saves.read(folder, path, expected);
    return bytes == null ? null : TextDecoder.decode(bytes, "the page");
  }

  private Response changes(Request request) {
    String since = String.valueOf(request.parameter("since"));
    if (!since.matches("\\d{1,18}")) {
      return Response.text(400, "since must be a revision's number.");
    }
    ChangeFeed feed = site.feed();
    if (feed.run().equals(request.parameter("wait"))) {
      feed.awaitOtherThan(Long.parseLong(since));
    }
    return Response.json(feed.jsonSince(Long.parseLong(since)));
  }

  private Response notLoaded() {
    return Response.text(503, "The wiki has not loaded. Its home page says why.");
  }
}
