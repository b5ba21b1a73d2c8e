package com.spawnite.wiki.internal.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.internal.Request;
import com.spawnite.wiki.api.internal.Response;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.IoErrors;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The actions that a page can ask for. Each needs a POST with the token that served pages carry.
 */
final class Actions {
  private static final int LONGEST_BODY = 1 << 20;
  private static final Pattern WITH_LINE =
      Pattern.compile("(?s)(.+?)(?::(\\d{1,9})(?::\\d+)?|#L(\\d{1,9})(?:-L?\\d+)?)");

  private static final Pattern EDITOR_LINE =
      Pattern.compile("(?m)^editor: *([\"']?)(.+?)\\1 *(?: #.*)?$");

  private final String token = UUID.randomUUID().toString();
  private final LiveSite site;
  private final Editor editor = new Editor(System::getenv, System.getProperty("os.name", ""));
  private final AgentRequests requests;

  Actions(LiveSite site) {
    this.site = site;
    this.requests = new AgentRequests(site.folder(), Clock.systemUTC());
  }

  String token() {
    return token;
  }

  Response take(String action, Request request) throws IOException {
    if (!request.method().equals("POST")) {
      return Response.onlyAllows("POST");
    }
    byte[] given = String.valueOf(request.header("X-Spawnite-Token")).getBytes(UTF_8);
    if (!MessageDigest.isEqual(given, token.getBytes(UTF_8))) {
      return Response.text(403, "The request lacks this server's token. Reload the page.");
    }
    String body = request.body(LONGEST_BODY);
    if (body == null) {
      return Response.text(413, "The request is larger than 1 MB.");
    }
    return action.equals("open") ? open(body) : send(body, request.parameter("entry"));
  }

  private Response open(String label) {
    for (Source source : site.editableSources()) {
      String prefix = source.files().label(SourcePath.ROOT);
      Path folder = source.files().onDisk(SourcePath.ROOT);
      if (folder != null && !prefix.isEmpty() && label.startsWith(prefix)) {
        return open(folder, label.substring(prefix.length()));
      }
    }
    return open(site.folder(), label);
  }

  /** Mending a broken {@code wiki.yml} needs the editor most, so its line is then read alone. */
  private @Nullable String editorSetting() {
    if (site.wiki() != null) {
      return site.settings().editor();
    }
    FolderTree game = new FolderTree(site.folder());
    try {
      Matcher line = EDITOR_LINE.matcher(TextDecoder.read(game, SettingsReader.file(game)));
      return line.find() ? line.group(2) : null;
    } catch (ProblemException noSettings) {
      return null;
    }
  }

  private Response open(Path folder, String written) {
    FolderTree game = new FolderTree(folder);
    SourcePath path = SourcePath.ROOT.resolve(written);
    int line = 1;
    Matcher withLine = WITH_LINE.matcher(written);
    if (path != null && game.find(path) == null && withLine.matches()) {
      path = SourcePath.ROOT.resolve(withLine.group(1));
      line = Integer.parseInt(Objects.requireNonNullElse(withLine.group(2), withLine.group(3)));
    }
    if (path == null) {
      return Response.text(403, written + " is outside the game's folder.");
    }
    if (game.find(path) == null) {
      return Response.text(404, "The game's folder has no " + path + ".");
    }
    try {
      editor.open(editorSetting(), site.folder(), game.onDisk(path), Math.max(1, line));
      return Response.empty(204);
    } catch (IOException e) {
      return Response.text(500, String.valueOf(e.getMessage()));
    }
  }

  private Response send(String text, @Nullable String entryId) {
    if (text.isBlank()) {
      return Response.text(400, "Write what the agent should do.");
    }
    EntryNode entry = null;
    if (entryId != null) {
      Wiki wiki = site.wiki();
      entry = wiki == null ? null : EntryId.parse(entryId).map(wiki::entry).orElse(null);
      if (entry == null) {
        return Response.text(404, "The wiki no longer has " + entryId + ".");
      }
    }
    try {
      return Response.json(Json.compact(Map.of("path", requests.save(text, entry))));
    } catch (IOException e) {
      return Response.text(500, "The request could not be saved: " + IoErrors.describe(e) + ".");
    }
  }
}
