package com.spawnite.wiki.internal.markdown.doc;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.markdown.Fragment;
import com.spawnite.wiki.internal.markdown.FrontMatter;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out the page of a package or a type: its declaration, its comment, and then its members. */
public final class DocPage {
  private static final List<String> GROUPS =
      Words.list(
          "nested-class enum-constant field constructor annotation-interface-element method");

  private final DocWriter out;
  private final Messages messages;
  private final List<Start> starts = new ArrayList<>();
  private final Map<String, Page.Extent> extents = new HashMap<>();

  /** Where a heading starts, and where the text under it does. */
  private record Start(int level, String anchor, String heading, long mark, long text) {}

  private DocPage(DocWriter out, Messages messages) {
    this.out = out;
    this.messages = messages;
  }

  public static Page of(Doc doc, Place place, Messages messages) {
    return new DocPage(
            new DocWriter(new SourcePath(Doc.KIND + "/" + doc.address()), place), messages)
        .write(doc);
  }

  private Page write(Doc doc) {
    doc.anchors().forEach(out::anchor);
    if (!doc.signature().isEmpty()) {
      out.html.raw("<p class=\"signature declaration\">");
      out.signature(doc.signature(), null);
      out.html.raw("</p>");
      fence(doc);
    }
    starts.add(new Start(0, "", "", 0, out.html.mark()));
    describe(doc);
    Map<String, List<Doc>> groups =
        doc.members().stream().collect(Collectors.groupingBy(Doc::group));
    GROUPS.stream()
        .filter(groups::containsKey)
        .forEach(
            group -> {
              heading(group, group + "-summary");
              out.anchor(group + "-detail");
              if (group.startsWith("annotation")) {
                Stream.of("required", "optional")
                    .forEach(
                        sort -> out.anchor("annotation-interface-" + sort + "-element-summary"));
              }
              requireNonNull(groups.get(group)).forEach(this::member);
            });
    // What is inherited is searched on its own page.
    long end = out.html.mark();
    List<Doc> supertypes = groups.getOrDefault(Doc.INHERITED, List.of());
    if (supertypes.stream().anyMatch(supertype -> !supertype.anchors().isEmpty())) {
      heading(Doc.INHERITED, "inherited-members");
    }
    supertypes.forEach(this::inherited);
    Fragment body = out.html.build();
    List<Page.Section> sections = new ArrayList<>();
    for (Start start : starts) {
      long to =
          sections.size() + 1 < starts.size()
              ? starts.get(sections.size() + 1).mark
              : Math.max(end, start.text);
      sections.add(
          new Page.Section(start.level, start.anchor, start.heading, body, start.text, to));
    }
    return new Page(
        FrontMatter.NONE,
        null,
        body,
        doc.address().isEmpty() ? body : Fragment.EMPTY,
        out.markdown.raw("\n").build(),
        sections,
        out.holes,
        out.anchors,
        null,
        false,
        false,
        List.of(),
        null,
        List.of(),
        extents,
        Map.of());
  }

  private void heading(String group, String anchor) {
    String title = messages.get("api." + group);
    long mark = out.html.mark();
    out.html.raw("<h2");
    out.id(anchor);
    starts.add(
        new Start(2, anchor, title, mark, out.html.raw(">").text(title).raw("</h2>").mark()));
    out.markdown.raw("\n\n## " + title);
  }

  private void member(Doc member) {
    String anchor = member.anchors().isEmpty() ? null : member.anchors().get(0);
    long mark = out.html.mark();
    long markdownMark = out.markdown.raw("\n\n").mark();
    out.html.raw("<section class=\"member\"");
    member.anchors().stream().skip(1).limit(1).forEach(out::id);
    out.html.raw("><h3 class=\"signature\"");
    out.id(Objects.toString(anchor, ""));
    out.html.raw(">");
    out.signature(member.signature(), anchor);
    out.html.raw("</h3>");
    if (anchor != null) {
      starts.add(new Start(3, anchor, member.title(), mark, out.html.mark()));
      out.markdown.raw("### " + MarkdownText.escape(member.title()));
    }
    fence(member);
    describe(member);
    out.html.raw("</section>\n");
    member
        .anchors()
        .forEach(
            one ->
                extents.putIfAbsent(
                    one,
                    new Page.Extent(mark, out.html.mark(), markdownMark, out.markdown.mark())));
  }

  private void fence(Doc doc) {
    out.markdown
        .raw("\n\n")
        .raw(MarkdownText.fence("java", Doc.withoutLinks(doc.signature())).strip());
  }

  private void describe(Doc doc) {
    Map<String, List<Doc.Note>> byLabel = new LinkedHashMap<>();
    for (Doc.Note note : doc.notes()) {
      if (note.label().startsWith("deprecated")) {
        String label =
            labelOf(note.label()) + (note.term().isEmpty() ? "" : " (" + note.term() + ")");
        out.html.raw("<div class=\"deprecated\"><b>").text(label).raw("</b> ");
        out.markdown.raw("\n\n**" + MarkdownText.escape(label) + "** ");
        out.comment(note.html());
        out.html.raw("</div>\n");
      } else {
        byLabel.computeIfAbsent(note.label(), label -> new ArrayList<>()).add(note);
      }
    }
    out.paragraphs(doc.text());
    if (!byLabel.isEmpty()) {
      out.html.raw("\n<dl class=\"tagged\">");
      out.markdown.raw("\n");
      byLabel.forEach(this::notes);
      out.html.raw("</dl>");
    }
  }

  private String labelOf(String tag) {
    return messages.getOrElse("api." + tag, Words.title(tag));
  }

  private void notes(String label, List<Doc.Note> notes) {
    // Bare links, such as those to the supertypes, share a line.
    boolean isRun = notes.stream().allMatch(note -> note.html().isEmpty());
    out.html.raw("<dt>").text(labelOf(label)).raw("</dt>\n<dd>");
    for (int i = 0; i < notes.size(); i++) {
      Doc.Note note = notes.get(i);
      out.html.raw(i == 0 ? "" : isRun ? ", " : "</dd>\n<dd>");
      out.markdown.raw("\n- " + MarkdownText.escape(labelOf(label)) + ": ");
      if (!note.term().isEmpty()) {
        out.html.raw("<code>");
        out.signature(note.term(), null);
        out.html.raw(note.html().isEmpty() ? "</code>" : "</code> ");
        out.markdown.raw(MarkdownText.code(Doc.withoutLinks(note.term())) + " ");
      }
      out.comment(note.html());
    }
    out.html.raw("</dd>\n");
  }

  private void inherited(Doc supertype) {
    // Javadoc lists an interface's methods even where a superclass implements them all.
    out.anchor("methods-inherited-from-class-" + supertype.title());
    if (supertype.anchors().isEmpty()) {
      return;
    }
    Map<String, String> byName = new TreeMap<>();
    Set<String> sorts = new TreeSet<>();
    for (String anchor : supertype.anchors()) {
      boolean isType = anchor.startsWith(".");
      int parenthesis = anchor.indexOf('(');
      sorts.add(isType ? "nested-classes" : parenthesis < 0 ? "fields" : "methods");
      byName.putIfAbsent(
          isType
              ? anchor.substring(1)
              : parenthesis < 0 ? anchor : anchor.substring(0, parenthesis) + "()",
          isType
              ? supertype.address().replaceFirst("(?=\\.html$)", Matcher.quoteReplacement(anchor))
              : supertype.address() + "#" + anchor);
    }
    out.html.raw("<h3 class=\"supertype\">");
    for (String sort : sorts) {
      out.anchor(sort.replaceFirst("e?s$", "") + "-summary");
      out.anchor(sort + "-inherited-from-class-" + supertype.title());
    }
    out.link(supertype.address(), Doc.withoutPackage(supertype.title()));
    out.html.raw("</h3><p class=\"inherited-members\">");
    byName.forEach(
        (name, address) -> {
          out.link(address, name);
          out.html.raw(" ");
        });
    out.html.raw("</p>\n");
    out.markdown.raw(
        "\n\n"
            + MarkdownText.code(supertype.title())
            + ": "
            + MarkdownText.escape(String.join(", ", byName.keySet())));
  }
}
