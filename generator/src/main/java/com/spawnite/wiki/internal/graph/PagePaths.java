package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The forms in which people write a page's path. */
public final class PagePaths {
  private static final List<String> PAGE_ENDINGS = List.of(".md", ".mdx", ".markdown", ".html");

  /** A digit after it would make it a date or a version. */
  private static final Pattern NUMBER_PREFIX =
      Pattern.compile("(?<![^/])(\\d{1,3})[-_. ]++(?=[^\\d/])");

  private PagePaths() {}

  /** Returns the start of the addresses of a source's pages: {@code wiki} or {@code engine}. */
  public static SourcePath top(Source source) {
    return source.isEngine() ? Content.MANUAL : Content.WIKI;
  }

  /** Returns the path that a file would have if {@code pages} did not name another folder. */
  public static SourcePath address(Source source, SourcePath file) {
    SourcePath folder = source.pagesFolder();
    SourcePath top = top(source);
    if (folder.equals(top)) {
      return file;
    }
    if (file.isOrIsUnder(folder)) {
      return file.equals(folder) ? top : top.child(file.within(folder).value());
    }
    // The source may have an engine/ of code, whose files must not be taken for pages.
    boolean isOther = file.isOrIsUnder(top) && source.files().find(file) != null;
    return isOther ? new SourcePath("./" + file) : file;
  }

  /** Returns the file that has an {@link #address}. */
  public static SourcePath file(Source source, SourcePath address) {
    SourcePath top = top(source);
    return address.isUnder(top) ? source.pagesFolder().child(address.within(top).value()) : address;
  }

  /** Returns the number that a name such as {@code 01-walking} starts with, if it does. */
  public static @Nullable Double number(String name) {
    Matcher prefix = NUMBER_PREFIX.matcher(name);
    return prefix.lookingAt() ? Double.valueOf(prefix.group(1)) : null;
  }

  /** Returns a path without the {@link #number} of each of its names. */
  public static String withoutNumbers(String path) {
    return NUMBER_PREFIX.matcher(path).replaceAll("");
  }

  public static boolean isIndex(String stem) {
    return stem.equalsIgnoreCase("index")
        || stem.equals("_index")
        || stem.equalsIgnoreCase("readme");
  }

  public static String withoutExtension(String path) {
    for (String ending : PAGE_ENDINGS) {
      if (path.regionMatches(true, path.length() - ending.length(), ending, 0, ending.length())) {
        return path.substring(0, path.length() - ending.length());
      }
    }
    return path;
  }

  /** Returns what {@code a/b}, {@code a/b.md} and {@code a/b/index.mdx} have in common. */
  public static String key(String path) {
    String bare = withoutExtension(Words.composed(path));
    int slash = bare.lastIndexOf('/');
    return isIndex(bare.substring(slash + 1)) ? bare.substring(0, Math.max(0, slash)) : bare;
  }

  /** Returns a name without case or Unicode form, as Windows and macOS compare names. */
  public static String folded(String name) {
    return Words.composed(name).toLowerCase(Locale.ROOT);
  }
}
