// What a program calls when one of Clang's checks fails, or when it throws an exception. Clang comes
// without its sanitizers' library, so this stands in for it, in the words that the core looks for.
//
// Each check passes the address of its place in the source, which takes 12 bytes, and after which
// come the addresses of its types.

/** Thrown through a program's code when it has done something that must end it. */
export class Fault extends Error {}

/** What the checks need of the running program. */
export interface Inspected {
  memory: () => DataView;
  /** Hears that a `size_t`, which has 32 bits here and 64 on a judge, went out of range. */
  onSizeWrapped: (wrap: SizeWrap) => void;
}

export interface SizeWrap {
  file: string;
  line: number;
  isBelowZero: boolean;
}

interface IntegerType {
  /** In quotes. */
  name: string;
  bits: number;
  isSigned: boolean;
}

const PLACE_BYTES = 12;

/** How Clang names `size_t` here, under any of its aliases. */
const SIZE_TYPE = /'(unsigned long|_*size_t)'/;

/** The C string at `address`. */
export function textAt(memory: DataView, address: number): string {
  const bytes = new Uint8Array(memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** The functions to import, by name. */
export function checks({ memory, onSizeWrapped }: Inspected) {
  const addressAt = (address: number) => memory().getUint32(address, true);

  const typeOf = (check: number, index = 0): IntegerType => {
    const type = addressAt(check + PLACE_BYTES + 4 * index);
    const facts = memory().getUint16(type + 2, true);
    return { name: textAt(memory(), type + 4), bits: 1 << (facts >> 1), isSigned: facts % 2 === 1 };
  };

  /** A value that does not fit in an argument is passed by its address. */
  const valueOf = ({ bits, isSigned }: IntegerType, argument: number): bigint => {
    let value = BigInt(argument);
    if (bits > 32) value = memory().getBigUint64(argument, true);
    if (bits > 64) value |= memory().getBigUint64(argument + 8, true) << 64n;
    return isSigned ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
  };

  const fail = (cause: string): never => {
    throw new Fault(`runtime error: ${cause}`);
  };

  /** An unsigned value may wrap around, and hashes do so all the time. */
  const wrapped = new Set<number>();
  const overflow = (operator: string) => (check: number, left: number, right: number) => {
    if (wrapped.has(check)) return;
    const type = typeOf(check);
    if (type.isSigned) {
      const sum = `${valueOf(type, left)} ${operator} ${valueOf(type, right)}`;
      fail(`signed integer overflow: ${sum} cannot be represented in type ${type.name}`);
    }
    wrapped.add(check);
    if (SIZE_TYPE.test(type.name)) {
      const file = textAt(memory(), addressAt(check));
      onSizeWrapped({ file, line: addressAt(check + 4), isBelowZero: operator === "-" });
    }
  };

  return {
    __ubsan_handle_add_overflow: overflow("+"),
    __ubsan_handle_sub_overflow: overflow("-"),
    __ubsan_handle_mul_overflow: overflow("*"),
    __ubsan_handle_negate_overflow(check: number, value: number) {
      const type = typeOf(check);
      if (!type.isSigned) return;
      fail(`negation of ${valueOf(type, value)} cannot be represented in type ${type.name}`);
    },
    __ubsan_handle_divrem_overflow(check: number, left: number, right: number) {
      if (valueOf(typeOf(check), right) === 0n) fail("division by zero");
      overflow("/")(check, left, right);
    },
    __ubsan_handle_shift_out_of_bounds(check: number, _: number, exponent: number) {
      const by = valueOf(typeOf(check, 1), exponent);
      fail(`shift exponent ${by} is out of range for type ${typeOf(check).name}`);
    },
    __ubsan_handle_out_of_bounds(check: number, index: number) {
      const at = valueOf(typeOf(check, 1), index);
      fail(`index ${at} out of bounds for type ${typeOf(check).name}`);
    },
    __ubsan_handle_load_invalid_value: () =>
      fail("load of a value which is not a valid value for type 'bool'"),
    __ubsan_handle_missing_return: () => fail("a function ended without returning a value"),
    upruns_null_pointer: () => fail("use of a null pointer"),
    upruns_past_block: () => fail("heap-buffer-overflow"),
    __cxa_throw(_: number, type: number) {
      // `St12out_of_range` is `std::out_of_range`.
      const name = textAt(memory(), addressAt(type + 4)).replace(/^St\d+/, "std::");
      throw new Fault(
        `terminate called after throwing an instance of '${name.replace(/^\d+/, "")}'`,
      );
    },
  };
}
