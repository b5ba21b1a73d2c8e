package com.spawnite.wiki.internal.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.api.internal.Addresses;
import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.api.internal.Response;
import com.spawnite.wiki.internal.emit.html.NotFoundPage;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.Digest;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.value.Json;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The site's own files, made when asked for, with the dev server's scripts added to each page. */
record ServedPages(LiveSite site, String token) {
  private static final String BARE_PAGE =
      """
      <!doctype html>
      <html lang="en" style="background: Canvas; color: CanvasText"><head><meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="color-scheme" content="dark light">
      <link rel="icon" href="data:,"><title>%1$s</title></head>
      <body style="font: 16px/1.5 system-ui, sans-serif; max-width: 34em; margin: 14vh auto; padding: 0 20px">
      <main><h1 style="font-size: 1.5em">%1$s</h1><p>%2$s</p></main></body></html>
      """;

  Response file(String path) throws IOException {
    String name = Addresses.fileOf(path);
    if (name.endsWith(".html")) {
      site.catchUpWithGame();
    }
    // Read before the site, so that a page never claims to be newer than it is.
    long revision = site.feed().revision();
    Preview good = site.good();
    if (good == null) {
      String title = revision == 0 ? "The wiki is loading" : "The wiki cannot be built yet";
      String text =
          revision == 0
              ? "It shows here as soon as it is ready."
              : "Mend the errors, and it shows here.";
      return page(503, revision, BARE_PAGE.formatted(title, text), " data-bare");
    }
    Body content = contentOf(good, new OutputPath(name));
    if (content == null) {
      return elsewhere(path, good, revision);
    }
    return name.endsWith(".html") && !name.startsWith(SiteLayout.ASSETS + "/")
        ? page(
            200, revision, new String(content.bytes(), UTF_8), site.isStale() ? " data-stale" : "")
        : Response.file(200, name, content);
  }

  /** Returns the manual's page or the guide that has this route. */
  @Nullable PageNode pageAt(String route) {
    Wiki wiki = site.wiki();
    String key = Addresses.routeKey(route);
    PageNode found = null;
    for (PageNode page : wiki == null ? List.<PageNode>of() : wiki.pages()) {
      if (page.role() == PageNode.Role.MANUAL
          && Addresses.routeKey(page.route().path()).equals(key)) {
        found = page;
      }
    }
    return found;
  }

  private Response elsewhere(String path, Preview good, long revision) throws IOException {
    if (good.read(new OutputPath(path + "/index.html")) != null) {
      return Response.redirect(Addresses.encode(path) + "/");
    }
    PageNode page = pageAt(path);
    if (page != null) {
      return Response.redirect(page.url().url());
    }
    String name = Addresses.fileOf(path);
    if (!name.endsWith(".html") && !new SourcePath(name).extension().isEmpty()) {
      return Response.text(404, "There is no such file.");
    }
    Wiki wiki = good.partAt(name).graph().wiki();
    String inside = name.substring(wiki.languages().folder().length());
    List<Node> meant = site.renames().guesses(inside, wiki);
    return page(404, revision, NotFoundPage.render(wiki, new OutputPath(inside), meant), "");
  }

  /** A picture is read from its source when asked for, which may be in the middle of a save. */
  private static @Nullable Body contentOf(Preview files, OutputPath path) {
    AtomicReference<@Nullable Body> content = new AtomicReference<>();
    boolean wasRead =
        Saves.await(
            () -> {
              try {
                content.set(files.read(path));
                return true;
              } catch (ProblemException renamedAway) {
                return false;
              }
            });
    return wasRead ? content.get() : files.read(path);
  }

  /** A tab must load the site's scripts again when they change, as they do with the settings. */
  private String digestOfScripts() {
    Preview good = site.good();
    StringBuilder digests = new StringBuilder();
    for (Preview.Part part : good == null ? List.<Preview.Part>of() : good.parts()) {
      digests.append(part.site().digestOfScript());
    }
    return digests.isEmpty() ? "" : Digest.sha256(digests.toString());
  }

  private Response page(int status, long revision, String html, String attributes)
      throws IOException {
    Map<String, String> folders = new TreeMap<>();
    site.editableSources()
        .forEach(source -> folders.put(source.name(), source.files().label(SourcePath.ROOT)));
    String scripts =
        ("<script src=\"/__spawnite/live/problems.js\"" + attributes + "></script>")
            + ("<script src=\"/__spawnite/live/live.js\" data-token=\"" + token)
            + ("\" data-run=\"" + site.feed().run() + "\" data-revision=\"" + revision)
            + ("\" data-digest=\"" + Digest.sha256(html))
            + ("\" data-scripts=\"" + digestOfScripts())
            + ("\" data-folders=\"" + Html.escape(Json.compact(folders)))
            + ("\" data-status=\"" + status + "\"></script>");
    int end = html.indexOf("</head>");
    String served = end < 0 ? html : html.substring(0, end) + scripts + html.substring(end);
    return Response.file(status, ".html", served.getBytes(UTF_8));
  }
}
