package org.likeness.training.recipe;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * What a parameter's text may be.
 *
 * @param expects completes "it takes …"
 */
record Rule(String expects, Predicate<String> accepts) {
  static final Rule FLAG = oneOf("true", "false");
  static final Rule ANY = new Rule("any text", text -> true);

  static Rule oneOf(String... names) {
    return new Rule(String.join(" or ", names), List.of(names)::contains);
  }

  static Rule whole(int least, int most) {
    return new Rule(
        "a whole number from " + least + " to " + most,
        text ->
            text.matches("\\d{1,10}")
                && Long.parseLong(text) >= least
                && Long.parseLong(text) <= most);
  }

  static Rule odd(int least, int most) {
    return new Rule(
        "an odd number from " + least + " to " + most,
        whole(least, most).accepts.and(text -> Integer.parseInt(text) % 2 == 1));
  }

  static Rule real(double least, double most) {
    return new Rule(
        "a number from " + plain(least) + " to " + plain(most) + ", with a decimal point",
        text ->
            text.matches("-?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?")
                && Double.parseDouble(text) >= least
                && Double.parseDouble(text) <= most);
  }

  /** Two whole numbers around an x. */
  static Rule pair(String meaning, int least, int most) {
    return new Rule(
        meaning + ", each from " + least + " to " + most,
        text ->
            text.matches("\\d+x\\d+")
                && Arrays.stream(text.split("x", -1)).allMatch(whole(least, most).accepts));
  }

  /** One to 32 of these, between commas or plus signs. */
  Rule list() {
    return new Rule(
        "a list with commas, each item " + expects,
        text -> items(text).size() <= 32 && items(text).stream().allMatch(accepts));
  }

  static List<String> items(String text) {
    return List.of(text.split("[,+;]", -1));
  }

  static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
