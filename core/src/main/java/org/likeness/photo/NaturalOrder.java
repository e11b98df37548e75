package org.likeness.photo;

/** Orders names as people do: 2 before 10, and letter case last. The same in every locale. */
public final class NaturalOrder {
  private NaturalOrder() {}

  /** Compares two names. Only equal names compare as equal. */
  public static int compare(String a, String b) {
    int i = 0;
    int j = 0;
    while (i < a.length() && j < b.length()) {
      int order;
      if (isDigit(a, i) && isDigit(b, j)) {
        i = afterZeros(a, i);
        j = afterZeros(b, j);
        order = 0;
        for (; isDigit(a, i) && isDigit(b, j); i++, j++) {
          order = order != 0 ? order : a.charAt(i) - b.charAt(j);
        }
        order = isDigit(a, i) ? 1 : isDigit(b, j) ? -1 : order;
      } else {
        order = Character.toLowerCase(a.charAt(i++)) - Character.toLowerCase(b.charAt(j++));
      }
      if (order != 0) {
        return order;
      }
    }
    int rest = (a.length() - i) - (b.length() - j);
    return rest != 0 ? rest : a.compareTo(b);
  }

  private static boolean isDigit(String text, int at) {
    return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }

  private static int afterZeros(String text, int from) {
    int at = from;
    while (text.charAt(at) == '0' && isDigit(text, at + 1)) {
      at++;
    }
    return at;
  }
}
