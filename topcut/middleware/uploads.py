"""Limits on every form that brings a file, so that no page can forget them. The API applies its own to each call."""

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render

from topcut.middleware.security import View
from tournaments.play.rate_limits import TOO_FAST, too_fast

# Above what any one page takes, and checked before the file is written to disk.
MOST_BYTES = 128 * 2**20
# The pages that take more from somebody who is signed in.
LARGER = {"/meta/17lands/": 256 * 2**20}


def limit_uploads(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.method == "POST" and request.content_type == "multipart/form-data":
            length = request.META.get("CONTENT_LENGTH", "")
            most = LARGER[request.path] if request.path in LARGER and request.user.is_authenticated else MOST_BYTES
            if length.isdecimal() and (len(length) > 18 or int(length) > most):
                reason = f"That upload is larger than {most // 2**20} MB, which is the most that the site takes."
                return render(request, "upload_refused.html", {"reason": reason}, status=413)
            if not request.path.startswith("/api/") and request.FILES and too_fast(request):
                refusal = render(request, "upload_refused.html", {"reason": TOO_FAST}, status=429)
                refusal["Retry-After"] = "60"
                return refusal
        return get_response(request)

    return middleware
