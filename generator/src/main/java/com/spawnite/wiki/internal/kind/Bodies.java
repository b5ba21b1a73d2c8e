package com.spawnite.wiki.internal.kind;

import static java.util.stream.Collectors.joining;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.kind.draft.BodyText;
import com.spawnite.wiki.internal.text.MarkdownText;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns prose from a data file into Markdown. */
final class Bodies {
  private final Map<String, List<EntryId>> byName;

  Bodies(Collection<EntryId> entries) {
    byName = entries.stream().collect(Collectors.groupingBy(EntryId::name));
  }

  String markdown(BodyText prose, EntryId owner) {
    return switch (prose.format()) {
      case "text" -> text(prose.text());
      case "bbcode" ->
          new Bbcode(prose.text(), name -> find(name, owner.kind()), owner.name()).markdown();
      default -> prose.text();
    };
  }

  /** Keeps the lines and the paragraphs, and escapes every character that Markdown would read. */
  private static String text(String text) {
    return Stream.of(text.strip().split("\\n\\s*\\n"))
        .map(lines -> lines.lines().map(MarkdownText::escape).collect(joining("\\\n")))
        .collect(joining("\n\n"));
  }

  /** Prefers the owner's own kind where several entries have the name. */
  private Optional<EntryId> find(String name, String preferredKind) {
    List<EntryId> named = byName.getOrDefault(name, List.of());
    return named.stream()
        .filter(id -> id.kind().equals(preferredKind))
        .findFirst()
        .or(() -> named.stream().findFirst());
  }
}
