"""Making and reading picture files, apart from the code under test."""
import struct
import zlib

RGBA32_FLOAT, RG32_FLOAT, RGBA8_TYPELESS, R32_FLOAT, R32_UINT, BC1 = 2, 16, 27, 41, 42, 71


def floats(numbers):
    return struct.pack(f"<{len(numbers)}f", *numbers)


def dds_header(width, height, pixel_format, depth=1, mips=1, shape=0):
    return struct.pack("<4s7I44xI28sII12x", b"DDS ", 124, 0x21007, height, width, 0, depth, mips, 32, pixel_format,
                       0x1000, shape)


def dds(texels, width, height=1, depth=1, layers=1, mips=1, dxgi=RGBA32_FLOAT):
    header = dds_header(width, height, struct.pack("<I4s", 4, b"DX10"), depth, mips)
    return header + struct.pack("<5I", dxgi, 4 if depth > 1 else 3, 0, layers, 0) + texels


def png(rows, width, height, bits=8, color_type=6):

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">2I5B", width, height, bits, color_type, 0, 0, 0)) +
            chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows))) + chunk(b"IEND", b""))


def read_png(data):
    """The rows of a picture with 8 bits for each channel and one chunk of data."""
    width, height, _, color_type = struct.unpack_from(">2I2B", data, 16)
    step = {0: 1, 2: 3, 6: 4}[color_type]
    size = width * step
    stream = zlib.decompressobj().decompress(data[data.index(b"IDAT") + 4:])
    rows = [bytes(size)]
    for start in range(0, height * (size + 1), size + 1):
        row = bytearray(stream[start + 1:start + 1 + size])
        for at in range(size):
            left, up, corner = row[at - step] if at >= step else 0, rows[-1][at], rows[-1][at -
                                                                                           step] if at >= step else 0
            paeth = min((left, up, corner), key=lambda guess: abs(left + up - corner - guess))
            row[at] = (row[at] + (0, left, up, (left + up) // 2, paeth)[stream[start]]) % 256
        rows.append(bytes(row))
    return rows[1:]
