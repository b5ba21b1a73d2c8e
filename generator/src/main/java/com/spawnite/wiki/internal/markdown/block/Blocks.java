package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.vladsch.flexmark.ast.Paragraph;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A page's tree of blocks, and what its blocks define for the whole page. */
public final class Blocks {
  public final Abbreviations abbreviations = new Abbreviations();
  public final LinkDefinitions links = new LinkDefinitions();
  public final List<Footnote> footnotes = new ArrayList<>();
  public final List<Heading> headings = new ArrayList<>();

  /** The strings that an MDX page exports, by name. */
  public final Map<String, String> constants = new HashMap<>();

  /** The types of the {@code :::} lines that are not closed yet, the innermost first. */
  final Deque<String> openColons = new ArrayDeque<>();

  private final PageSource page;

  private final IdentityHashMap<Paragraph, SourceText> afterDefinitions = new IdentityHashMap<>(2);
  private @Nullable Node document;
  private int hiddenUntil;

  Blocks(PageSource page) {
    this.page = page;
  }

  /** Returns the first block of the page's top level. */
  public @Nullable Node first() {
    return document == null ? null : document.getFirstChild();
  }

  /** Returns a paragraph's text, without the link definitions that it starts with. */
  public SourceText text(Paragraph paragraph) {
    SourceText rest = afterDefinitions.get(paragraph);
    return rest != null ? rest : join(paragraph.getContentLines());
  }

  PageSource page() {
    return page;
  }

  SourceText join(List<BasedSequence> lines) {
    String source = page.text();
    if (lines.size() == 1) {
      return SourceText.of(source, lines.get(0).getStartOffset(), lines.get(0).getEndOffset());
    }
    SourceText.Builder joined = new SourceText.Builder(source);
    for (BasedSequence line : lines) {
      joined.add(Chars.skipSpaces(source, line.getStartOffset()), line.getEndOffset());
    }
    return joined.build().from(0);
  }

  /** Keeps everything up to this position out of the page. */
  void hide(int start, int end) {
    page.hide(new Range(start, end));
    hiddenUntil = end;
  }

  int hiddenUntil() {
    return hiddenUntil;
  }

  /** Stores the finished tree, and reads its link definitions in the order of the page. */
  void finish(Node document, List<Node> textBlocks) {
    this.document = document;
    for (Node block : textBlocks) {
      if (block instanceof Heading heading) {
        headings.add(heading);
        heading.takeDefinitions(links);
      } else if (block instanceof Paragraph paragraph && startsWithBracket(paragraph)) {
        afterDefinitions.put(paragraph, links.take(text(paragraph)));
      }
    }
  }

  private boolean startsWithBracket(Paragraph paragraph) {
    String source = page.text();
    return paragraph.getLineCount() > 0
        && Chars.at(source, Chars.skipSpaces(source, paragraph.getLineChars(0).getStartOffset()))
            == '[';
  }
}
