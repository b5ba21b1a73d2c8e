package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.vladsch.flexmark.parser.block.BlockStart;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A heading, written with hashes or underlined, with or without a {@code {#custom-id}}. */
public final class Heading extends PageBlock {
  private static final Pattern ATTRIBUTES =
      Pattern.compile(
          "\\{:?+ *+(?=[#.])(?:(?:#([^\\s}`\\\\]++)|\\.[a-zA-Z][\\w-]*+|[\\w-]++=(?:\"[^\"]*+\"|[^\\s}]++)) *+)++\\\\?}");

  private final int level;
  private final int start;
  private final boolean underlined;
  private SourceText text;
  private @Nullable String customId;

  private Heading(int level, int start, boolean underlined, SourceText text, PageSource page) {
    this.level = level;
    this.start = start;
    this.underlined = underlined;
    this.text = text;
    if (page.hasExtensions() && text.text().endsWith("}")) {
      takeCustomId();
    }
  }

  public int level() {
    return level;
  }

  /** Returns where in the page it starts. */
  public int start() {
    return underlined ? text.origin(0) : start;
  }

  public SourceText text() {
    return text;
  }

  public @Nullable String customId() {
    return customId;
  }

  void takeDefinitions(LinkDefinitions links) {
    if (underlined) {
      text = links.take(text);
    }
  }

  /**
   * Reads {@code {#id .class}}, MkDocs' {@code {: #id }} and Docusaurus' escaped form. Only the id
   * is kept.
   */
  private void takeCustomId() {
    String written = text.text();
    int brace = written.lastIndexOf('{');
    Matcher list = ATTRIBUTES.matcher(written).region(Math.max(0, brace), written.length());
    if (brace >= 0
        && list.matches()
        && (list.group(1) != null
            || written.startsWith("{:", brace)
            || Chars.at(written, brace - 1) == ' ')) {
      customId = list.group(1);
      text = text.part(0, Chars.at(written, brace - 1) == '\\' ? brace - 1 : brace);
    }
  }

  static @Nullable BlockStart tryHashes(Line line) {
    String text = line.text();
    int start = Chars.skipRun(text, line.start(), '#');
    int level = start - line.start();
    if (level > 6 || !Chars.isWhitespace(Chars.at(text, start))) {
      return null;
    }
    int end = Chars.trimEnd(text, start, line.end());
    int hashes = end;
    while (hashes > start && text.charAt(hashes - 1) == '#') {
      hashes--;
    }
    SourceText words =
        SourceText.of(text, start, Chars.isSpace(text.charAt(hashes - 1)) ? hashes : end);
    return line.leaf(new Heading(level, line.start(), false, words, line.page()));
  }

  static @Nullable BlockStart tryUnderline(Line line) {
    String text = line.text();
    char mark = text.charAt(line.start());
    if (!line.interruptsParagraph()
        || !Chars.endsLine(text, Chars.skipRun(text, line.start(), mark))) {
      return null;
    }
    SourceText words = line.blocks().join(line.matched().getParagraphLines());
    if (new LinkDefinitions().take(words).isEmpty()) {
      return null;
    }
    return line.leaf(new Heading(mark == '=' ? 1 : 2, line.start(), true, words, line.page()))
        .replaceActiveBlockParser();
  }
}
