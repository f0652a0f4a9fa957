"""The Bot API's ChatMember."""

ADMIN_RIGHTS = """be_edited manage_chat delete_messages manage_video_chats restrict_members
promote_members change_info invite_users post_stories edit_stories delete_stories"""
MEMBER_RIGHTS = """change_info invite_users pin_messages manage_topics edit_tag send_messages
send_polls send_other_messages add_web_page_previews send_audios send_documents send_photos
send_videos send_video_notes send_voice_notes react_to_messages"""


def _rights(names, granted):
    return {f"can_{name}": granted for name in names.split()}


FIELDS = {
    "administrator": {"is_anonymous": False, **_rights(ADMIN_RIGHTS, True)},
    "restricted": {"is_member": True, "until_date": 0, **_rights(MEMBER_RIGHTS, False)},
    "kicked": {"until_date": 0},
}


def member_json(user, status):
    return {"user": user, "status": status, **FIELDS.get(status, {})}
