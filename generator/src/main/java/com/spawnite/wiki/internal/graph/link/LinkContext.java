package com.spawnite.wiki.internal.graph.link;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Reference;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.TranslatedPath;
import com.spawnite.wiki.internal.markdown.Anchors;
import com.spawnite.wiki.internal.markdown.OtherAnchors;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.problem.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the link that is being resolved stands, and where its problems are reported. */
public record LinkContext(
    PageNode page,
    Place place,
    Problems problems,
    boolean quiet,
    Map<PageNode, AnchorIndex> anchors) {
  /** The anchors of one page, indexed when a link first misses one of them. */
  record AnchorIndex(
      Map<String, String> byHeading, Map<String, String> inOtherTools, Nearest nearest) {
    static AnchorIndex of(PageNode node) {
      Map<String, String> byHeading = new HashMap<>();
      node.page().sections().stream()
          .filter(section -> section.level() > 0)
          .forEach(
              section ->
                  byHeading.putIfAbsent(PagePaths.folded(section.heading()), section.anchor()));
      return new AnchorIndex(
          byHeading, OtherAnchors.of(node.page()), new Nearest(node.page().anchors()));
    }
  }

  Source source() {
    return page.source();
  }

  /**
   * Returns the file that a path from this page leads to. A translator may have written it from the
   * translation's folder, or kept it as the original has it.
   */
  @Nullable SourcePath resolve(String relative) {
    SourcePath own = page.written().parent().resolve(relative);
    FileTree files = source().files();
    TranslatedPath marked = own == null ? null : TranslatedPath.of(source(), own);
    if (own != null && marked != null && !own.isMarkdown() && files.isFile(own)) {
      return own;
    }
    SourcePath meant = marked == null ? own : marked.original();
    if (page.written().equals(page.path())) {
      return meant;
    }
    SourcePath kept = page.path().parent().resolve(relative);
    if (meant == null || meant.equals(kept)) {
      return kept;
    }
    return kept != null && files.find(meant) == null && files.find(kept) != null ? kept : meant;
  }

  /** Returns the address of a file of this page's source. */
  String address(SourcePath file) {
    return PagePaths.address(source(), file).value();
  }

  void warn(Code code, String message, Supplier<String> hint) {
    if (!quiet) {
      problems.add(code, place, message, hint.get());
    }
  }

  public Target broken(Code code, String message, Supplier<String> hint) {
    warn(code, message, hint);
    return new Target.Broken(message);
  }

  /** Returns the target with an anchor that its page has, or with none. */
  Target at(Target target, @Nullable String anchor) {
    if (anchor == null || anchor.isEmpty()) {
      return target;
    }
    if (target instanceof Target.Asset asset) {
      return new Target.Asset(asset.url(), anchor);
    }
    if (target instanceof Target.File file) {
      return new Target.File(file.source(), file.path(), file.isFolder(), anchor);
    }
    if (target instanceof Target.External external) {
      return new Target.External(external.url() + "#" + anchor);
    }
    if (target instanceof Target.Internal link
        && link.node() instanceof EntryNode type
        && type.isApi()) {
      Target member = ApiIndex.member(type, anchor);
      return member != null
          ? member
          : broken(
              Code.BROKEN_LINK,
              type.title() + " has no member " + anchor,
              () ->
                  new Nearest(
                          ApiIndex.anchorsOf(type).stream()
                              .map(
                                  one -> anchor.contains("(") ? one : one.replaceFirst("\\(.*", ""))
                              .toList())
                      .hint(
                          anchor, "name a public or protected member, or link to the type alone"));
    }
    if (target instanceof Target.Internal link) {
      PageNode shown = pageOf(link.node());
      return shown == null ? target : new Target.Internal(link.node(), idIn(shown, anchor));
    }
    return target;
  }

  /** Returns the Markdown page whose headings appear on a node's page. */
  public static @Nullable PageNode pageOf(Node node) {
    if (node instanceof EntryNode entry) {
      Reference reference = entry.reference();
      return entry.page() != null || reference == null || reference.throughKind()
          ? entry.page()
          : reference.page();
    }
    return node instanceof KindNode kind ? kind.introduction() : (PageNode) node;
  }

  private @Nullable String idIn(PageNode shown, String anchor) {
    Set<String> ids = shown.page().anchors();
    if (ids.contains(anchor)) {
      return anchor;
    }
    // Obsidian names a heading by its text, and one under another as Heading#Subheading.
    String last = Words.composed(anchor.substring(anchor.lastIndexOf('#') + 1)).strip();
    for (String form :
        List.of(last, Anchors.slug(last), last.replaceFirst("^(\\^|user-content-|_(?=\\d))", ""))) {
      if (ids.contains(form)) {
        return form;
      }
    }
    AnchorIndex index = anchors.computeIfAbsent(shown, AnchorIndex::of);
    String ofHeading = index.byHeading().get(PagePaths.folded(last));
    if (ofHeading == null) {

      ofHeading = index.inOtherTools().get(last);
    }
    if (ofHeading == null && !anchor.equals("top") && !anchor.equals("_top")) {
      warn(
          Code.BROKEN_ANCHOR,
          shown.written() + " has no heading with the anchor #" + anchor,
          () ->
              index.nearest().hint(anchor, "link to one of its headings, or leave the anchor out"));
    }
    return ofHeading;
  }
}
