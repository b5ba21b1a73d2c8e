package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.block.Aside;
import com.spawnite.wiki.internal.markdown.inline.Inline;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.Tag;
import com.spawnite.wiki.internal.markdown.scan.TagNames;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Renders Starlight's and Docusaurus' components. An unknown one shows only its children. */
final class Components {
  static final String FRAGMENT = "Fragment";
  static final String TAB = "<section class=\"tab\"><p class=\"tab-label\">";

  private static final String END = "</div>\n";
  private static final Set<String> BADGES = Set.of("note", "tip", "caution", "danger", "success");
  private static final List<String> KNOWN =
      Words.list(
          "Admonition Aside Badge Card CardGrid Code FileTree Fragment Icon LinkButton LinkCard Steps TabItem Tabs");

  private static final Pattern FIELD =
      Pattern.compile("\\b(label|value)[\"']?\\s*+:\\s*+([\"'`])(.{0,200}?)\\2");

  /** What a {@code <Tabs>} says of its tabs: the value of the open one, and labels by value. */
  private record TabSet(String open, Map<String, String> labels) {}

  private final Deque<TabSet> openTabs = new ArrayDeque<>();
  private final PageWriter writer;
  private final FragmentBuilder out;
  private final Set<String> reported = new HashSet<>();

  Components(PageWriter writer) {
    this.writer = writer;
    this.out = writer.out;
  }

  /** Returns whether text directly inside an element of this name is put in a paragraph. */
  static boolean holdsParagraphs(String name) {
    return Character.isUpperCase(Chars.at(name, 0)) && TagNames.isBlock(name);
  }

  void write(Inline.Markup markup) {
    Tag tag = markup.tag();
    String name = tag.name().isEmpty() ? FRAGMENT : tag.name();
    if (!KNOWN.contains(name)) {
      report(markup, name);
    } else if (tag.closing()) {
      writer.elements.close(name);
    } else if (writer.canOpenTag(markup.at())) {
      writer.nesting.admit(name);
      open(markup, name);
      if (tag.selfClosing()) {
        writer.elements.close(name);
      }
    }
  }

  private void open(Inline.Markup markup, String name) {
    Tag tag = markup.tag();
    switch (name) {
      case "Aside", "Admonition" -> openAside(tag);
      case "Tabs" -> openTabs(tag);
      case "TabItem" -> openTab(tag);
      case "Steps" -> openBox(name, "steps");
      case "CardGrid" -> openBox(name, "card-grid");
      case "FileTree" -> openBox(name, "file-tree");
      case "Card" -> {
        openBox(name, "card");
        writeText("p", "card-title", tag.text("title"));
      }
      case "LinkCard" -> {
        openLink(markup, "link-card");
        writeText("span", "link-card-title", tag.text("title"));
        writeText("span", "link-card-description", tag.text("description"));
      }
      case "LinkButton" -> openLink(markup, "link-button");
      case "Badge" -> {
        String variant = firstOf(tag, "variant", "type");
        out.raw("<span class=\"badge badge-" + (BADGES.contains(variant) ? variant : "default"));
        out.raw("\">").text(tag.text("text"));
        writer.elements.open(name, "</span>", null);
      }
      case "Code" -> writeCode(markup);
      case FRAGMENT -> writer.elements.open(name, "", null);
      // An icon is only decoration, so nothing is written for it.
      default -> {}
    }
  }

  private void openBox(String name, String cssClass) {
    out.raw("<div").attribute("class", cssClass).raw(">\n");
    writer.elements.open(name, END, null);
  }

  private void openAside(Tag tag) {
    String type = tag.text("type");
    AsideBox box = new AsideBox(type.isEmpty() ? "note" : type, Aside.Fold.NEVER);
    out.raw(box.opener());
    box.writeTitle(tag.text("title"), writer);
    writer.elements.open(tag.name(), box.closer(), null);
  }

  private void openTabs(Tag tag) {
    String key = firstOf(tag, "syncKey", "groupId");
    out.raw("<div class=\"tabs\"");
    if (!key.isEmpty()) {
      out.attribute("data-sync", key);
    }
    out.raw(">\n");
    openTabs.push(new TabSet(tag.text("defaultValue"), labels(tag)));
    writer.elements.open(tag.name(), END, openTabs::pop);
  }

  /** Reads Docusaurus' {@code values={[{label: 'Apple', value: 'a'}]}} into labels by value. */
  private static Map<String, String> labels(Tag tabs) {
    Map<String, String> labels = new HashMap<>();
    Tag.Attribute values = tabs.attribute("values");
    for (String object : values == null ? new String[0] : values.value().split("}")) {
      Map<String, String> fields = new HashMap<>();
      FIELD.matcher(object).results().forEach(field -> fields.put(field.group(1), field.group(3)));
      if (fields.containsKey("label")) {
        labels.put(fields.getOrDefault("value", ""), fields.get("label"));
      }
    }
    return labels;
  }

  private void openTab(Tag tag) {
    TabSet set = openTabs.isEmpty() ? new TabSet("", Map.of()) : openTabs.element();
    String value = tag.text("value");
    String label =
        tag.text("label").isEmpty() ? set.labels.getOrDefault(value, value) : tag.text("label");
    boolean isOpen = set.open.isEmpty() ? tag.attribute("default") != null : set.open.equals(value);
    out.raw(isOpen ? TAB.replaceFirst(">", " data-open>") : TAB).text(label).raw("</p>\n");
    writer.elements.open(tag.name(), "</section>\n", null);
  }

  private void openLink(Inline.Markup markup, String cssClass) {
    LinkTarget target = markup.link("");
    if (target == null) {
      reportUnread(markup, "href");
    }
    Runnable end = target == null ? null : writer.startLink(target, cssClass, markup.at());
    writer.elements.open(markup.tag().name(), "", end);
  }

  private void writeText(String element, String cssClass, String text) {
    if (!text.isEmpty()) {
      out.raw("<" + element).attribute("class", cssClass).raw(">").text(text);
      out.raw("</" + element + ">\n");
    }
  }

  private void writeCode(Inline.Markup markup) {
    Tag tag = markup.tag();
    String code = valueOrConstant(tag, "code");
    if (code.isEmpty()) {
      reportUnread(markup, "code");
      return;
    }
    CodeFigure meta = CodeFigure.of("text " + tag.text("meta"));
    String lines = code.stripTrailing().replaceFirst("^\n+", "") + "\n";
    new CodeFigure(tag.text("lang"), valueOrConstant(tag, "title"), meta.marks(), meta.removed())
        .write(lines, markup.at(), writer);
  }

  private String valueOrConstant(Tag tag, String name) {
    Tag.Attribute attribute = tag.attribute(name);
    return attribute != null && attribute.form() == Tag.Form.CODE
        ? writer.blocks.constants.getOrDefault(attribute.value(), "")
        : tag.text(name);
  }

  private static String firstOf(Tag tag, String name, String otherwise) {
    String value = tag.text(name);
    return value.isEmpty() ? tag.text(otherwise) : value;
  }

  private void reportUnread(Inline.Markup markup, String attribute) {
    writer.page.report(
        Code.UNKNOWN_COMPONENT,
        markup.at(),
        "<%s> has no %s that can be read without running code"
            .formatted(markup.tag().name(), attribute),
        "write its value in quotes");
  }

  private void report(Inline.Markup markup, String name) {
    if (!markup.tag().closing() && reported.add(name)) {
      writer.page.report(
          Code.UNKNOWN_COMPONENT,
          markup.at(),
          "<" + name + "> is not a known component, so only its children are shown",
          new Nearest(KNOWN).hint(name, "write it as Markdown, or remove it"));
    }
  }
}
