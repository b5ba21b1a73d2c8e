package com.spawnite.wiki.internal.serve;

import com.spawnite.wiki.internal.emit.WikiJson;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.output.AtomicFiles;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saves what <i>Send to agent</i> sends, where the game's coding agent looks for it. */
record AgentRequests(Path game, Clock clock) {
  private static final String FOLDER = ".spawnite/chat";
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** Writes the request as JSON and as Markdown, and returns the Markdown's path in the game. */
  synchronized String save(String text, @Nullable EntryNode entry) throws IOException {
    Path folder = folder();
    Instant now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
    String stem =
        STAMP.format(now) + (entry == null ? "" : "-" + SafeNames.slug(entry.id().toString()));
    String name = stem;
    for (int n = 2; isTaken(folder, name); n++) {
      name = stem + "-" + n;
    }
    Map<String, @Nullable Object> json = Plain.object("sent", now.toString(), "text", text);
    String markdown = text.strip() + "\n";
    if (entry != null) {
      Map<String, Object> data = WikiJson.entry(entry);
      Plain.adding(json, "pagePath", entry.pagePath(), "entry", data);
      // No line of JSON starts with a backtick, so nothing in it can close the fence.
      markdown += "\n```json\n" + Json.pretty(data) + "\n```\n";
    }
    // The engine's chat hook reads only this field, and fails on a file without it.
    json.put("content", List.of(Plain.object("type", "text", "text", markdown)));
    write(folder, name + ".json", Json.pretty(json) + "\n");
    write(folder, name + ".md", markdown);
    return FOLDER + "/" + name + ".md";
  }

  private Path folder() throws IOException {
    Path folder = game;
    for (String name : FOLDER.split("/")) {
      folder = folder.resolve(name);
      if (!Files.exists(folder)) {
        Files.createDirectory(folder);
      }
      if (!folder.toRealPath().startsWith(game.toRealPath())) {
        throw new IOException(FOLDER + " leads out of the game's folder");
      }
    }
    return folder;
  }

  private static boolean isTaken(Path folder, String name) {
    return Stream.of(".md", ".json")
        .anyMatch(end -> Files.exists(folder.resolve(name + end), LinkOption.NOFOLLOW_LINKS));
  }

  /** Writes in one step, so that an agent that watches the folder never sees half a request. */
  private static void write(Path folder, String name, String text) throws IOException {
    AtomicFiles.write(folder.resolve(name), temporary -> Files.writeString(temporary, text));
  }
}
