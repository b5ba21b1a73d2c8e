package com.spawnite.wiki.internal.emit.twin;

import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.internal.text.Messages;
import org.jspecify.annotations.Nullable;

/** The text of one twin as it grows, with links that lead from it to other twins. */
public final class TwinWriter {
  public final StringBuilder out = new StringBuilder(8192);
  private final OutputPath here;

  public final Messages messages;

  public TwinWriter(OutputPath here, Messages messages) {
    this.messages = messages;
    this.here = here;
  }

  /** Starts a block, after an empty line. */
  public TwinWriter block() {
    int end = out.length();
    while (end > 0 && out.charAt(end - 1) == '\n') {
      end--;
    }
    out.setLength(end);
    return raw(end == 0 ? "" : "\n\n");
  }

  public TwinWriter heading(int level, String text) {
    return block().raw("######".substring(0, level)).raw(" ").text(text).raw("\n\n");
  }

  /** Starts a section under one of the site's own headings. */
  public TwinWriter section(String messageKey) {
    return heading(2, messages.get(messageKey));
  }

  /** Starts an item in a list of facts. */
  public TwinWriter fact(String messageKey) {
    return raw("- ").text(messages.get(messageKey)).raw(": ");
  }

  /** Adds a remark to a fact. */
  public TwinWriter remark(String messageKey, Object... values) {
    return raw(", ").text(messages.get(messageKey, values));
  }

  public TwinWriter paragraph(@Nullable String text) {
    return text == null || text.isBlank() ? this : block().text(text).raw("\n");
  }

  /** Writes lines that end in a line break, and of which none starts with a backtick. */
  public TwinWriter fence(String language, String lines) {
    return raw("```").raw(language).raw("\n").raw(lines).raw("```\n");
  }

  public TwinWriter raw(String markdown) {
    out.append(markdown);
    return this;
  }

  public TwinWriter text(String text) {
    MarkdownText.escape(text, out);
    return this;
  }

  public TwinWriter code(String text) {
    return raw(MarkdownText.code(text));
  }

  public TwinWriter link(Node node) {
    return link(node.title(), address(node, null));
  }

  public TwinWriter link(String label, @Nullable String address) {
    return address == null ? text(label) : raw("[").text(label).raw("](").raw(address).raw(")");
  }

  /** Writes one item of a list of links. */
  public TwinWriter item(String label, String address, @Nullable String description) {
    raw("- ").link(label, address);
    return (description == null || description.isBlank() ? this : raw(": ").text(description))
        .raw("\n");
  }

  public String address(Node node, @Nullable String anchor) {
    return address(Twins.pathOf(node), anchor);
  }

  public String address(OutputPath file, @Nullable String anchor) {
    return here.linkTo(file, anchor);
  }

  public String finish() {
    block();
    out.setLength(Math.max(0, out.length() - 1));
    return out.toString();
  }
}
