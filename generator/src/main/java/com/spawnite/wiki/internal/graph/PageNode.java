package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.Route;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Language;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A Markdown page in the wiki. Complete once the {@link Wiki} is built. */
public final class PageNode implements Node {
  /** Where a page is shown. */
  public enum Role {
    /** On the home. */
    OVERVIEW,
    /** On its entry's page. */
    ENTRY,
    /** On its entry's page too, but its text is from a data file. */
    BODY,
    /** On its kind's page. */
    INTRODUCTION,
    /** On a page of its own, among the guides. */
    GUIDE,
    /** On a page of its own, in the engine's manual. */
    MANUAL,
    /** On a page of its own: the generated <i>What's new</i>. */
    NEWS
  }

  private final Source source;
  private final SourcePath path;
  private final SourcePath address;
  private final SourcePath written;
  private final @Nullable String language;
  @Nullable String untitled;
  boolean isNumbered;
  Page page;
  final List<Node> documents = new ArrayList<>();
  List<PageNode> mentions = List.of();
  Role role;
  @Nullable OutputPath copy;
  OutputPath url = OutputPath.HOME;
  @Nullable Node owner;
  @Nullable Folder folder;
  List<Target> targets = List.of();

  PageNode(Source source, SourcePath path, Page page) {
    this(new Content.PageFile(source, path, path, page, path, null));
  }

  PageNode(Content.PageFile file) {
    this.source = file.source();
    this.path = file.path();
    this.address = file.address();
    this.written = file.written();
    this.language = file.language();
    this.page = file.page();
    this.role = address.isUnder(Content.MANUAL) ? Role.MANUAL : Role.GUIDE;
  }

  /** Sorts pages by title, and works out each title only once. */
  public static List<PageNode> byTitle(List<PageNode> pages, Language language) {
    return pages.stream()
        .map(page -> Map.entry(page.title(), page))
        .sorted(Map.Entry.comparingByKey(language.order()))
        .map(Map.Entry::getValue)
        .toList();
  }

  public Source source() {
    return source;
  }

  /**
   * Returns its file in its source, or for a translation its original's: {@code
   * wiki/item/potion.md}.
   */
  public SourcePath path() {
    return path;
  }

  /** Returns its path under {@code wiki/} or {@code engine/}, wherever its file is. */
  public SourcePath address() {
    return address;
  }

  /** Returns the file that holds its text: {@code wiki/de/item/potion.md}. */
  public SourcePath written() {
    return written;
  }

  /** Returns the language of its text, or null where data or a template gave that. */
  public @Nullable String language() {
    return language;
  }

  public boolean isTranslation() {
    return language != null && !language.equals(source.settings().languages().first());
  }

  /** Returns how problems name the file that holds its text. */
  public Place place() {
    return source.files().place(written);
  }

  public Target.File file() {
    return new Target.File(source, written, false, null);
  }

  public Page page() {
    return page;
  }

  public Role role() {
    return role;
  }

  /** Returns the entry or the kind on whose page it is shown. */
  public @Nullable Node owner() {
    return owner;
  }

  /**
   * Returns the folder of the sidebar that holds a guide or a manual's page, or whose index it is.
   */
  public @Nullable Folder folder() {
    return folder;
  }

  @Override
  public String title() {
    return title(isNumbered);
  }

  private String title(boolean withoutNumber) {
    if (page.title() != null) {
      return page.title();
    }
    if (owner != null) {
      return owner.title();
    }
    if (untitled != null) {
      return untitled;
    }
    String name = isIndex() ? address.parent().fileName() : address.stem();
    return Words.title(withoutNumber ? PagePaths.withoutNumbers(name) : name);
  }

  /** Returns what the sidebar calls it, where the number in its name does or does not only sort. */
  public String label(boolean withoutNumber) {
    return Objects.requireNonNullElse(page.frontMatter().sidebarLabel(), title(withoutNumber));
  }

  public String label() {
    return label(isNumbered);
  }

  @Override
  public OutputPath url() {
    return url;
  }

  /** Returns its Markdown file in the site, which for a manual's page is an exact copy. */
  public OutputPath markdownUrl() {
    return copy != null ? copy : url.withExtension("md");
  }

  /** Returns the route of a manual's page or of a guide. */
  public Route route() {
    SourcePath route = isIndex() ? address.parent() : address.parent().child(address.stem());
    return new Route(route.value().replaceFirst("^wiki(/|$)", ""), null);
  }

  /** Returns where one of its holes leads. */
  public Target target(Hole hole) {
    return targets.get(hole.index());
  }

  /** Returns the kinds and entries that name this page as theirs. */
  public List<Node> documents() {
    return documents;
  }

  /** Returns the other pages whose prose links to this guide or manual's page, by title. */
  public List<PageNode> mentions() {
    return mentions;
  }

  /** Returns what a link to this page opens: its entry or its kind, else the page itself. */
  public Node shownAt() {
    return owner == null ? this : owner;
  }

  public boolean isIndex() {
    return PagePaths.isIndex(address.stem());
  }
}
