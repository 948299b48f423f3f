version: 1
module: history/attachments
values:
  photo: &photo { media_type: image/png, data: AAAA, name: photo.png }
  unnamed: &unnamed { media_type: image/gif, data: AAAA }
  plain: &plain { kind: user, text: Look. }
  shown: &shown { kind: user, text: Look., attachments: [*photo, *unnamed] }
exports:
  attachmentsOf:
    - { given: [*shown], gives: [*photo, *unnamed] }
    - { given: [*plain], gives: [] }
  omissionNote:
    - { given: [*photo, it is old], gives: "[the attachment photo.png is not shown: it is old]" }
  withoutAttachments:
    - { given: [*plain, it is old], gives: *plain }
    - given: [*shown, it is old]
      gives:
        kind: user
        text: "Look.\n[the attachment photo.png is not shown: it is old]\n[the attachment image/gif is not shown: it is old]"
