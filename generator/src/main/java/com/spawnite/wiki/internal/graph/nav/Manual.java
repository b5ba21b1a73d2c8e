package com.spawnite.wiki.internal.graph.nav;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.markdown.FrontMatter;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A source's pages, as the flavours read them, and what those found. */
public final class Manual {
  /** The pages' folder. */
  public final SourcePath top;

  public final FileTree files;
  public final WithheldPages withheld = new WithheldPages();
  private final Source source;
  private final Set<SourcePath> listed;
  private final BiFunction<SourcePath, Flavour, Optional<Page>> pages;
  private final Problems problems;
  private final Map<SourcePath, Nav.Section> sections = new HashMap<>();
  private final List<Problem> unlessListed = new ArrayList<>();
  private final List<Tool.Rewrite> rewrites = new ArrayList<>();
  private final List<Tool.Moved> redirects = new ArrayList<>();
  private Tool.@Nullable Addressing addressing;
  private List<Nav.Row> rows = List.of();

  /**
   * Prepares to read.
   *
   * @param listed the files among the pages, from which those that hold navigation are taken out
   * @param pages parses one of them, or gives nothing where that fails
   */
  public Manual(
      Source source,
      Set<SourcePath> listed,
      BiFunction<SourcePath, Flavour, Optional<Page>> pages,
      Problems problems) {
    this.source = source;
    this.files = source.files();
    this.top = source.pagesFolder();
    this.listed = listed;
    this.pages = pages;
    this.problems = problems;
  }

  /** Lets each flavour read. Of those that know the manual, the first wins. */
  public Nav read(List<Flavour> flavours) {
    DataNode own = source.settings().get("nav", problems);
    if (!source.isEditable() && own.isPresent()) {
      return NavData.restore(own, flavours);
    }
    rows = NavData.rows(node(own.value(), "nav", SettingsReader.file(files)));
    List<Flavour> known = flavours.stream().filter(flavour -> flavour.read(this)).toList();
    if (!rows.isEmpty()) {
      sections.replaceAll((folder, its) -> new Nav.Section(its.label(), its.position(), List.of()));
      sections.put(SourcePath.ROOT, new Nav.Section(null, null, rows));
    } else if (source.settings().pages().folder() != null) {
      problems.addAll(unlessListed);
    }
    return new Nav(
        known.isEmpty() ? Flavour.NONE : known.get(0),
        sections,
        new Tool(
            source.isEditable() ? rewrites : List.of(),
            Objects.requireNonNullElse(addressing, Tool.NONE.addressing()),
            redirects));
  }

  /**
   * Tells whether the pages were written for some other tool, since they are in a folder of their
   * own.
   */
  public boolean isBrought() {
    return source.settings().pages().folder() != null;
  }

  public void rewrite(Tool.Rewrite rewrite) {
    rewrites.add(rewrite);
  }

  /** Says where the tool published the current pages, unless another tool has. */
  public void addresses(BiFunction<SourcePath, FrontMatter, String> address) {
    versionedAddresses(
        (page, front, version) ->
            version == null ? List.of(address.apply(page, front)) : List.of());
  }

  public void versionedAddresses(Tool.Addressing own) {
    addressing = addressing == null ? own : addressing;
  }

  public void redirect(String from, String to, Place place) {
    redirects.add(new Tool.Moved(from, to, place));
  }

  /**
   * Returns the text of the first of these files that is in the pages' folder or above it; empty
   * for none.
   */
  public String text(String... names) {
    return near(names).stream()
        .findFirst()
        .map(file -> DataFiles.text(files, file, source.settings().limits()))
        .orElse("");
  }

  /** Returns the front matter of each page, by its path from the pages' folder. */
  public Map<SourcePath, FrontMatter> frontMatters(Flavour flavour) {
    Map<SourcePath, FrontMatter> all = new TreeMap<>();
    listed.stream()
        .filter(
            file -> file.isMarkdown() && file.isUnder(top) && !withheld.isPartial(file.within(top)))
        .forEach(
            file ->
                pages
                    .apply(file, flavour)
                    .ifPresent(page -> all.put(file.within(top), page.frontMatter())));
    return all;
  }

  public boolean has(String page) {
    return listed.contains(top.child(page));
  }

  /** Gives the whole sidebar, unless something has already. */
  public void offer(List<Nav.Row> sidebar) {
    rows = rows.isEmpty() ? sidebar : rows;
  }

  /**
   * Reads the sidebar from a page of links, which is then no page. A name that starts with a letter
   * may also be an ordinary page's.
   */
  public boolean readList(String name, Flavour flavour) {
    SourcePath file = top.child(name);
    Page page = has(name) ? pages.apply(file, flavour).orElse(null) : null;
    MarkdownList list = page == null ? null : new MarkdownList(page, files.place(file));
    if (list == null || !(name.startsWith("_") || list.isOnlyAList())) {
      return false;
    }
    offer(list.rows());
    return listed.remove(file);
  }

  /** Reads the files of these names that describe a folder. Returns whether there are any. */
  public boolean readFolders(Function<DataNode, Nav.Section> reader, String... names) {
    Set<SourcePath> folders = new TreeSet<>();
    for (SourcePath file : listed) {
      SourcePath folder = file.parent();
      while (file.isUnder(top) && folders.add(folder) && !folder.equals(top)) {
        folder = folder.parent();
      }
    }
    List<SourcePath> found =
        folders.stream()
            .flatMap(folder -> Stream.of(names).map(folder::child))
            .filter(files::isFile)
            .toList();
    found.forEach(file -> sections.put(file.within(top).parent(), reader.apply(data(file))));
    return !found.isEmpty();
  }

  /**
   * Reports a sidebar that is code, unless the pages get another. Returns whether there is such a
   * file.
   */
  public boolean noteCode(Predicate<String> isSidebar, String... names) {
    for (SourcePath file : near(names)) {
      if (isSidebar.test(DataFiles.text(files, file, source.settings().limits()))) {
        unlessListed.add(
            Code.UNSUPPORTED_SYNTAX.at(
                files.place(file),
                "this sidebar is code, which is not run, so the pages are listed by their folders",
                "write its order and labels under nav: in wiki.yml"));
      }
    }
    return !near(names).isEmpty();
  }

  /** Finds files of these names in the pages' folder and in those above it. */
  public List<SourcePath> near(String... names) {
    List<SourcePath> found = new ArrayList<>();
    for (SourcePath folder = top; ; folder = folder.parent()) {
      Stream.of(names).map(folder::child).filter(files::isFile).forEach(found::add);
      if (folder.equals(SourcePath.ROOT)) {
        return found;
      }
    }
  }

  /**
   * Reads another tool's file, which is then not published. It fails a build only if it withholds
   * pages, since they can still be listed by their folders.
   */
  public DataNode data(SourcePath file) {
    listed.remove(file);
    Limits limits = source.settings().limits();
    Object value = null;
    String text = "";
    try {
      text = DataFiles.text(files, file, limits);
      value =
          file.extension().equals("toml")
              ? DataFiles.read(files, file, limits, new Problems())
              : file.extension().equals("json")
                  ? DataFiles.json(text, files.label(file), limits)
                  : DataFiles.frontMatter(text, false, files.label(file), 1, new Problems());
    } catch (ProblemException e) {
      Problem cause = e.problem();
      boolean hides = text.matches("(?sm).*^(exclude|draft)(_docs)?:.*");
      Code code = hides ? Code.UNCLEAR_HIDING : Code.SKIPPED_FILE;
      problems.add(code, cause.place(), "it is not read: " + cause.message(), cause.hint());
    }
    return node(value, "", file);
  }

  private DataNode node(@Nullable Object value, String key, SourcePath file) {
    return DataNode.of(value, key, files.place(file), problems, Code.WRONG_TYPE);
  }
}
