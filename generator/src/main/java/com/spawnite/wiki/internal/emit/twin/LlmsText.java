package com.spawnite.wiki.internal.emit.twin;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.view.page.Summaries;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** {@code llms.txt}: a title, a summary, and a link to every twin under headings. */
final class LlmsText {
  static final OutputPath PATH = new OutputPath("llms.txt");

  private final TwinWriter text;
  private final String base;

  private LlmsText(Wiki wiki) {
    text = new TwinWriter(PATH, wiki.messages());
    base = MarkdownText.destination(Objects.requireNonNullElse(wiki.siteUrl(), ""));
  }

  static String of(Wiki wiki, Twins twins) {
    Messages messages = wiki.messages();
    LlmsText llms = new LlmsText(wiki);
    String summary = Objects.requireNonNullElse(wiki.description(), Summaries.of(wiki.overview()));
    llms.text.heading(1, wiki.title()).raw("> ");
    llms.text.text(summary.isBlank() ? describe(wiki) : summary);
    llms.text.paragraph(messages.get("llms.about"));
    llms.text.section("llms.start");
    llms.text.item(messages.get("home"), llms.base + Twins.HOME.url(), messages.get("llms.home"));
    llms.text.item("wiki.json", llms.base + "wiki.json", messages.get("llms.json"));
    llms.list(messages.get("guides"), twins.pages(PageNode.Role.GUIDE));
    llms.list(messages.get("twin.changes"), twins.pages(PageNode.Role.NEWS));
    llms.list(messages.get("kinds"), wiki.kinds());
    llms.list(messages.get("manual"), twins.pages(PageNode.Role.MANUAL));
    List<EntryNode> unused = new ArrayList<>();
    for (KindNode kind : wiki.kinds()) {
      List<EntryNode> used = new ArrayList<>();
      kind.entries().forEach(entry -> (entry.tier() == Tier.UNUSED ? unused : used).add(entry));
      llms.list(kind.title(), used);
    }
    // The format's own heading for what a reader who is short of room can skip.
    llms.list("Optional", unused);
    return llms.text.finish();
  }

  private static String describe(Wiki wiki) {
    Messages messages = wiki.messages();
    return messages.get(
        "llms.summary",
        wiki.title(),
        messages.count("count.entries", wiki.entries().size()),
        messages.count("llms.pages", wiki.pages().size()));
  }

  private void list(String title, List<? extends Node> nodes) {
    if (!nodes.isEmpty()) {
      text.heading(2, title);
      nodes.forEach(
          node -> text.item(node.title(), base + Twins.pathOf(node).url(), Summaries.of(node)));
    }
  }
}
