package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.internal.text.Words;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Godot's BBCode as Markdown. Each line is a paragraph, and a tag that means nothing stays text.
 */
final class Bbcode {
  private static final Pattern TAG = Pattern.compile("\\[(/?)([\\w@.-]+)(?:[ =]([^\\[\\]\\n]*))?]");
  private static final Set<String> HTML = Set.of("b", "i", "u", "s", "kbd");
  private static final Set<String> STYLING =
      Set.of("center", "left", "right", "color", "font", "font_size", "codeblocks", "p");
  private static final Set<String> MEMBERS =
      Words.set("method member signal constant enum annotation constructor operator theme_item");

  private final String text;
  private final Function<String, Optional<EntryId>> entries;
  private final String owner;
  private final StringBuilder out = new StringBuilder();
  private final Set<String> neverClosed = new HashSet<>();
  private int position;

  Bbcode(String text, Function<String, Optional<EntryId>> entries, String owner) {
    this.text = text;
    this.entries = entries;
    this.owner = owner;
  }

  String markdown() {
    Matcher tag = TAG.matcher(text);
    while (tag.find(position)) {
      prose(text.substring(position, tag.start()));
      position = tag.end();
      String converted =
          tag.group(1).isEmpty() ? opening(tag.group(2), tag.group(3)) : closing(tag.group(2));
      // A "!" before a link would make it a picture.
      boolean followsMark = !out.isEmpty() && out.charAt(out.length() - 1) == '!';
      if (followsMark && converted != null && converted.startsWith("[")) {
        out.replace(out.length() - 1, out.length(), "&#33;");
      }
      out.append(converted == null ? MarkdownText.escape(tag.group()) : converted);
    }
    prose(text.substring(position));
    return out.toString().strip();
  }

  private void prose(String run) {
    String[] lines = run.split("\\n\\s*", -1);
    for (int i = 0; i < lines.length; i++) {
      MarkdownText.escapeRun(lines[i], i == 0 ? out : out.append("\n\n"));
    }
  }

  private static @Nullable String closing(String name) {
    return HTML.contains(name) ? "</" + name + ">" : STYLING.contains(name) ? "" : null;
  }

  private @Nullable String opening(String name, @Nullable String argument) {
    if (HTML.contains(name) && argument == null) {
      return "<" + name + ">";
    }
    if (argument != null && (name.equals("param") || MEMBERS.contains(name))) {
      return name.equals("param") ? MarkdownText.code(argument) : member(argument);
    }
    if (STYLING.contains(name)) {
      return "";
    }
    return switch (name) {
      case "br" -> "<br>";
      case "lb" -> "\\[";
      case "rb" -> "\\]";
      case "code" -> enclosed(name, MarkdownText::code);
      case "codeblock", "gdscript", "csharp" -> enclosed(name, code -> fence(name, argument, code));
      case "url" -> enclosed(name, label -> link(label, argument == null ? label : argument));
      case "img" -> enclosed(name, path -> "!" + link("", path.replaceFirst("^res://", "/")));
      default ->
          argument != null
              ? null
              : entries.apply(name).map(id -> MarkdownText.entryLink(id, name)).orElse(null);
    };
  }

  private String member(String name) {
    EntryId id = entries.apply(owner + "." + name).or(() -> entries.apply(name)).orElse(null);
    return id == null ? MarkdownText.code(name) : MarkdownText.entryLink(id, name);
  }

  private @Nullable String enclosed(String name, UnaryOperator<String> conversion) {
    String closer = "[/" + name + "]";
    int end = neverClosed.contains(name) ? -1 : text.indexOf(closer, position);
    if (end < 0) {
      neverClosed.add(name);
      return null;
    }
    String inside = text.substring(position, end);
    position = end + closer.length();
    return conversion.apply(inside);
  }

  private static String fence(String tag, @Nullable String argument, String code) {
    Matcher given = Pattern.compile("lang=(\\w+)").matcher(argument == null ? "" : argument);
    String language = given.find() ? given.group(1) : tag.equals("codeblock") ? "" : tag;
    String lines = code.stripTrailing().stripIndent().replaceFirst("^\\n+", "");
    return "\n\n" + MarkdownText.fence(language, lines) + "\n\n";
  }

  private static String link(String label, String target) {
    String shown = MarkdownText.escape(label);
    // Godot's own build fills in such addresses as $DOCS_URL.
    return target.startsWith("$")
        ? shown
        : "[" + shown + "](" + MarkdownText.destination(target.strip()) + ")";
  }
}
